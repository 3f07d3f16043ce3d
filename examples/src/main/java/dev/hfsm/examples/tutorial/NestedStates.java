package dev.hfsm.examples.tutorial;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.StateBuilder;
import dev.hfsm.chart.Event;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;

/** Step 2: states within a state, timers, a hook and an event. */
public final class NestedStates {
  private NestedStates() {}

  public static void main(String[] args) {
    MachineBuilder guard = new MachineBuilder("guard");
    guard.floatVar("distance", 40);
    Event noise = guard.event("noise");

    StateBuilder calm = guard.state("calm");
    calm.to("chase").when("distance < 10");
    calm.to("search").on(noise);
    calm.state("patrol").to("rest").after(3);
    calm.state("rest").to("patrol").after(1);

    StateBuilder search = guard.state("search");
    search.onEnter(agent -> System.out.println("Who is there?"));
    search.to("chase").when("distance < 10");
    search.to("calm").after(2);

    guard.state("chase").to("calm").when("distance > 15");
    Machine machine = guard.build();

    World world = new World(new WorldConfigurationBuilder().with(new HfsmPlugin(machine)).build());
    Hfsm hfsm = world.getSystem(Hfsm.class);
    int entity = world.create();
    hfsm.add(entity, machine);

    world.setDelta(1);
    for (int second = 1; second <= 7; second++) {
      if (second == 5) {
        hfsm.send(entity, noise);
      }
      world.process();
      System.out.println(second + " " + hfsm.path(entity));
    }
  }
}
