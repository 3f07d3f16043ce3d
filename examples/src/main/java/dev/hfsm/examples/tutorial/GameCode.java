package dev.hfsm.examples.tutorial;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;

/** Step 3: a system feeds the machine, and a behaviour acts on a component. */
public final class GameCode {
  private GameCode() {}

  public static void main(String[] args) {
    MachineBuilder guard = new MachineBuilder("guard");
    FloatVar distance = guard.floatVar("distance", 40);
    guard.behavior("approach", Approach.class, Parameter.FLOAT);
    guard.state("patrol").to("chase").when("distance < 10");
    guard.state("chase").behavior("approach(3)").to("patrol").when("distance > 15");
    Machine machine = guard.build();

    WorldConfigurationBuilder setup = new WorldConfigurationBuilder();
    World world =
        new World(setup.with(new SenseSystem(distance)).with(new HfsmPlugin(machine)).build());
    Hfsm hfsm = world.getSystem(Hfsm.class);
    int entity = world.create();
    Position position = world.edit(entity).create(Position.class);
    position.x = 9;
    hfsm.add(entity, machine);

    world.setDelta(1);
    for (int second = 1; second <= 3; second++) {
      world.process();
      System.out.println(hfsm.path(entity) + " at " + position.x);
    }
  }
}
