package dev.hfsm;

import com.artemis.World;
import dev.hfsm.internal.scenario.Script;
import dev.hfsm.internal.scenario.ScriptFiles;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.Optional;

/**
 * A test of a machine: one entity, in a real world, with the game's code stubbed or running. It
 * needs no particular test framework. With JUnit:
 *
 * <pre>{@code
 * Scenario.load(Path.of("scenarios")).stream().map(each -> dynamicTest(each.name(), each::run))
 * }</pre>
 *
 * <p>Any thread may run a scenario, any number of times.
 */
public final class Scenario {
  private final Script script;

  private Scenario(Script script) {
    this.script = script;
  }

  /**
   * Reads the scenarios of a file, or of all files in a folder and below it. The list is never
   * empty: an error in a file, and finding no scenario, each give one that fails and says why.
   */
  public static List<Scenario> load(Path fileOrFolder) {
    return ScriptFiles.read(fileOrFolder).stream().map(Scenario::new).toList();
  }

  /** Returns the name that the file gives it, or else one made from the file's. */
  public String name() {
    return script.name();
  }

  /** Returns the file that holds it, or the path that could not be read. */
  public Path file() {
    return Paths.get(script.place().file());
  }

  /** Returns the line on which it starts, from 1, or 0 if the file could not be read. */
  public int line() {
    return script.place().line();
  }

  /**
   * Runs it with its entity alone in the world.
   *
   * @throws AssertionError with what was expected beside what happened, if a step fails
   */
  public void run() {
    runAmong(0);
  }

  /**
   * Runs it among other entities of the machine, which get seeded random commands.
   *
   * @param others how many, 0 or more
   * @throws AssertionError as {@link #run} does
   */
  public void runAmong(int others) {
    if (others < 0) {
      throw new IllegalArgumentException("There cannot be " + others + " others. Give 0 or more.");
    }
    require(script.run(others, true));
  }

  /**
   * Runs it in the game's own world, with the game's code instead of stubs. Make a fresh world for
   * each run.
   *
   * @param entity has the components that the game's code needs. If it has no machine, it gets the
   *     world's of the name that the scenario's has. If it has one, the scenario need name none
   * @throws AssertionError as {@link #run} does
   */
  public void runIn(World world, int entity) {
    require(script.runIn(world, entity));
  }

  private static void require(Optional<AssertionError> failure) {
    if (failure.isPresent()) {
      throw failure.get();
    }
  }

  @Override
  public String toString() {
    return name();
  }
}
