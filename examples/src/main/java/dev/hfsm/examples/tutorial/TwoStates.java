package dev.hfsm.examples.tutorial;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** Step 1: one guard with two states. */
public final class TwoStates {
  private TwoStates() {}

  public static void main(String[] args) {
    MachineBuilder guard = new MachineBuilder("guard");
    FloatVar distance = guard.floatVar("distance", 40);
    guard.state("patrol").to("chase").when("distance < 10");
    guard.state("chase").to("patrol").when("distance > 15");
    Machine machine = guard.build();

    World world = new World(new WorldConfigurationBuilder().with(new HfsmPlugin(machine)).build());
    Hfsm hfsm = world.getSystem(Hfsm.class);
    int entity = world.create();
    hfsm.add(entity, machine);

    world.setDelta(1 / 60f);
    world.process();
    System.out.println(hfsm.path(entity));

    hfsm.set(entity, distance, 3);
    world.process();
    System.out.println(hfsm.path(entity));
  }
}
