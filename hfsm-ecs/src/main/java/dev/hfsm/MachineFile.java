package dev.hfsm;

import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.internal.yaml.Decoder;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads machine files, in YAML or JSON. Each method gives a builder, on which the game binds its
 * code and then calls {@link MachineBuilder#build}, which reports all errors at once. Only a file
 * that cannot be read as YAML is refused here, by a {@link MachineException}. Any thread may load.
 */
public final class MachineFile {
  private MachineFile() {}

  /** Reads a file in UTF-8, UTF-16 or UTF-32. */
  public static MachineBuilder load(Path file) {
    Problems problems = new Problems();
    return builder(Loader.recipe(file, problems), file.toString(), problems);
  }

  /**
   * Reads a stream, such as a resource, and leaves it open.
   *
   * @param fileName for messages, and for the machine's name if the file gives none
   */
  public static MachineBuilder load(InputStream in, String fileName) {
    Objects.requireNonNull(
        in, () -> "The stream of " + fileName + " is null. Check the resource's path.");
    Problems problems = new Problems();
    String text = Decoder.read(in, fileName, problems);
    return builder(
        text == null ? null : Loader.recipe(text, fileName, null, problems), fileName, problems);
  }

  /**
   * Reads the text of a file.
   *
   * @param fileName for messages, and for the machine's name if the text gives none
   */
  public static MachineBuilder parse(String text, String fileName) {
    Problems problems = new Problems();
    return builder(Loader.recipe(text, fileName, null, problems), fileName, problems);
  }

  private static MachineBuilder builder(
      @Nullable Recipe recipe, String fileName, Problems problems) {
    if (recipe != null && problems.hasErrors()) {
      // The YAML was mended enough to find the other errors too.
      recipe.check(Loader.NO_GAME, problems);
    }
    problems.throwErrors("The file " + fileName);
    Recipe sound = Objects.requireNonNull(recipe);
    return new MachineBuilder(sound.define(problems).name, sound);
  }
}
