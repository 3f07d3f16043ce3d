package dev.hfsm.examples.tutorial;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Step 5: a hundred thousand guards, a broadcast and level of detail. */
public final class WholeCrowd {
  private WholeCrowd() {}

  public static void main(String[] args) throws IOException {
    Machine machine = FromFile.loadGuard();
    WorldConfigurationBuilder setup = new WorldConfigurationBuilder();
    setup.with(new SenseSystem(machine.floatVar("distance"))).with(new HfsmPlugin(machine).seed(7));
    World world = new World(setup.build());
    Hfsm hfsm = world.getSystem(Hfsm.class);

    for (int i = 0; i < 100_000; i++) {
      int entity = world.create();
      float x = i % 100;
      world.edit(entity).create(Position.class).x = x;
      hfsm.add(entity, machine);
      hfsm.setInterval(entity, x < 20 ? 1 : 8);
    }

    run(world, 180);
    printCounts(hfsm, machine);
    hfsm.broadcast(machine, machine.event("noise"));
    run(world, 8);
    printCounts(hfsm, machine);
  }

  private static void run(World world, int frames) {
    world.setDelta(1 / 60f);
    for (int frame = 0; frame < frames; frame++) {
      world.process();
    }
  }

  private static void printCounts(Hfsm hfsm, Machine machine) {
    System.out.println(
        Stream.of("patrol", "rest", "search", "chase")
            .map(name -> name + " " + hfsm.count(machine.state(name)))
            .collect(Collectors.joining(", ")));
  }
}
