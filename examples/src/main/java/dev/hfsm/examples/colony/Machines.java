package dev.hfsm.examples.colony;

import static dev.hfsm.runtime.Parameter.FLOAT;
import static dev.hfsm.runtime.Parameter.INT;
import static dev.hfsm.runtime.Parameter.STRING;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Machine;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;

/** The colony's machines, and the words in which they call the game. */
public final class Machines {
  static final Vocabulary WORDS =
      new Vocabulary().components(Unit.class, Realm.class, Building.class);

  static {
    WORDS
        .action("vanish", agent -> agent.world().delete(agent.entity()))
        .on(Jobs.class)
        .action("aim", Jobs.Place.class, Jobs::aim)
        .task("findPath", Jobs::findPath, Jobs::setRoute)
        .action("strike", Jobs::strike, INT, FLOAT)
        .comment("Hurts the nearest enemy by the damage, if it is in range")
        .threadSafe()
        .condition("arrived", Jobs::arrived)
        .action("follow", Jobs::follow, FLOAT)
        .action("approach", Jobs::approach, FLOAT)
        .comment("Heads for the nearest enemy, or away at a negative speed");
    WORDS.on(Match.class).action("spawn", Match::spawn, STRING, INT).action("warn", Match::warn);
  }

  private Machines() {}

  /** Loads those in the jar. */
  public static Machine[] builtIn() {
    return all(file -> MachineFile.load(file, Machines.class::getResourceAsStream));
  }

  /** Loads those in a folder, where the watcher follows them and their parts. */
  public static Machine[] in(Path folder) {
    return all(file -> MachineFile.load(folder.resolve(file)));
  }

  private static Machine[] all(Function<String, MachineBuilder> load) {
    return Stream.of("match", "worker", "soldier", "archer", "raider")
        .map(name -> load.apply(name + ".yaml").bind(WORDS).build())
        .toArray(Machine[]::new);
  }
}
