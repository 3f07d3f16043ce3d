package game;

import static com.artemis.E.E;

import com.artemis.E;
import com.artemis.FluidEntityPlugin;
import com.artemis.WorldConfigurationBuilder;

public final class Main {
  public static void main(String[] args) {
    Town town = new Town(new WorldConfigurationBuilder().with(new FluidEntityPlugin()));
    E guard = E().machineComponentMachine("guard");
    town.world.process();
    System.out.println(town.hfsm.path(guard.id()));

    guard.removeMachineComponent();
    town.world.process();
    System.out.println(town.hfsm.has(guard.id()));

    System.out.println(town.populate().play());
  }
}
