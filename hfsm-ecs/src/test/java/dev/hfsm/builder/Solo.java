package dev.hfsm.builder;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** One entity in a real world. */
final class Solo {
  final World world;
  final Hfsm hfsm;
  final int entity;

  Solo(Machine machine, BaseSystem... systems) {
    world =
        new World(
            new WorldConfigurationBuilder().with(systems).with(new HfsmPlugin(machine)).build());
    hfsm = world.getSystem(Hfsm.class);
    entity = add(machine);
  }

  int add(Machine machine) {
    int added = world.create();
    hfsm.add(added, machine);
    return added;
  }

  /** Runs frames of a quarter of a second, and returns the entity's path. */
  String frames(int count) {
    world.setDelta(0.25f);
    for (int frame = 0; frame < count; frame++) {
      world.process();
    }
    return hfsm.path(entity);
  }
}
