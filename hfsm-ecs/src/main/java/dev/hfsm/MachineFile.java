package dev.hfsm;

import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Location;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.internal.yaml.Decoder;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads machine files, in YAML or JSON. Each method gives a builder, on which the game binds its
 * code and then calls {@link MachineBuilder#build}, which reports all errors at once. Only files
 * that cannot be found or read as YAML are refused here, by a {@link MachineException}. Any thread
 * may load.
 */
public final class MachineFile {
  private MachineFile() {}

  /** Reads a file in UTF-8, UTF-16 or UTF-32, and those that it uses and extends. */
  public static MachineBuilder load(Path file) {
    Problems problems = new Problems();
    return builder(Loader.recipe(file, problems), file.toString(), problems);
  }

  /**
   * Reads a file and those that it uses and extends, from a jar or a game's assets.
   *
   * @param path with {@code /} between its folders, as the opener takes it
   */
  public static MachineBuilder load(String path, FileOpener opener) {
    Problems problems = new Problems();
    return builder(
        Loader.recipe(path, Objects.requireNonNull(opener, "opener"), problems), path, problems);
  }

  /**
   * Reads a stream that names no other file, and leaves it open.
   *
   * @param fileName for messages, and for the machine's name if the file gives none
   */
  public static MachineBuilder load(InputStream in, String fileName) {
    return load(in, new Location.Nowhere(fileName));
  }

  /** Does the same with a stream whose parts an opener gives, from the folder of its name. */
  public static MachineBuilder load(InputStream in, String fileName, FileOpener opener) {
    return load(in, new Location.OfOpener(fileName, Objects.requireNonNull(opener, "opener")));
  }

  private static MachineBuilder load(InputStream in, Location location) {
    String fileName = location.name();
    Objects.requireNonNull(
        in, () -> "The stream of " + fileName + " is null. Check the resource's path.");
    Problems problems = new Problems();
    return builder(
        Loader.recipe(Decoder.read(in, fileName, problems), location, problems),
        fileName,
        problems);
  }

  /**
   * Reads the text of a file that names no other.
   *
   * @param fileName for messages, and for the machine's name if the text gives none
   */
  public static MachineBuilder parse(String text, String fileName) {
    return parse(text, new Location.Nowhere(fileName));
  }

  /** Does the same with text whose parts an opener gives, from the folder of its name. */
  public static MachineBuilder parse(String text, String fileName, FileOpener opener) {
    return parse(text, new Location.OfOpener(fileName, Objects.requireNonNull(opener, "opener")));
  }

  private static MachineBuilder parse(String text, Location location) {
    Problems problems = new Problems();
    return builder(
        Loader.recipe(Objects.requireNonNull(text, "text"), location, problems),
        location.name(),
        problems);
  }

  private static MachineBuilder builder(
      @Nullable Recipe recipe, String fileName, Problems problems) {
    if (recipe != null && problems.hasErrors()) {
      // The YAML was mended enough to find the other errors too.
      recipe.check(Loader.NO_GAME, problems);
    }
    problems.throwErrors("The file " + fileName);
    Recipe sound = Objects.requireNonNull(recipe);
    return new MachineBuilder(sound.define(new Problems()).name, sound);
  }
}
