package dev.hfsm.examples.tutorial;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** The README's example: a hundred thousand guards, of whom the nearest give chase. */
public final class FirstCrowd {
  private FirstCrowd() {}

  public static void main(String[] args) {
    MachineBuilder guard = new MachineBuilder("guard");
    FloatVar distance = guard.floatVar("distance", 40);
    guard.state("patrol").to("chase").when("distance < 10");
    guard.state("chase").to("patrol").when("distance > 15");
    Machine machine = guard.build();

    World world = new World(new WorldConfigurationBuilder().with(new HfsmPlugin(machine)).build());
    Hfsm hfsm = world.getSystem(Hfsm.class);
    for (int i = 0; i < 100_000; i++) {
      int entity = world.create();
      hfsm.add(entity, machine);
      hfsm.set(entity, distance, i % 100);
    }

    world.setDelta(1 / 60f);
    world.process();
    System.out.println(hfsm.count(machine.state("chase")) + " guards give chase");
  }
}
