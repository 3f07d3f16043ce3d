package dev.hfsm.examples.tutorial;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;

/** Step 3: a machine in a file, joined to the game's components and systems. */
public final class FromFile {
  private FromFile() {}

  static World newWorld() {
    Vocabulary words = new Vocabulary().components(Position.class, Chasing.class);
    words.on(Road.class).action("backOff", Road::backOff, Parameter.FLOAT);
    Machine guard =
        MachineFile.load("guard.yaml", FromFile.class::getResourceAsStream).bind(words).build();
    return new World(
        new WorldConfigurationBuilder().with(new Road()).with(new HfsmPlugin(guard)).build());
  }

  public static void main(String[] args) {
    World world = newWorld();
    Hfsm hfsm = world.getSystem(Hfsm.class);
    int entity = world.create();
    Position position = world.edit(entity).create(Position.class);
    position.x = 7;
    hfsm.add(entity, hfsm.machine("guard"));

    world.setDelta(1);
    for (int second = 1; second <= 3; second++) {
      world.process();
      System.out.println(hfsm.path(entity) + " at " + position.x);
    }
  }
}
