package dev.hfsm.internal.scenario;

import dev.hfsm.FileOpener;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Location;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.internal.load.VocabularyFile;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.runtime.internal.BoundMachine;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Builds the machines that one scenario file names or holds, against their vocabulary files. */
final class Shelf {
  private final Path file;
  private final Location location;
  private final Map<Path, BoundMachine> sound = new ConcurrentHashMap<>();

  Shelf(Path file) {
    this.file = file;
    location = new Location.OfPath(file);
  }

  /** Has the opener give all files but the vocabulary, which is looked for from the path. */
  Shelf(String name, FileOpener opener, Path file) {
    this.file = file;
    location = new Location.OfOpener(name, opener);
  }

  /** Takes the value of a scenario's {@code machine}, and gives null after an error. */
  @Nullable BoundMachine machine(Node node, Problems problems) {
    return node instanceof Node.Scalar path
        ? machineFile(path, problems)
        : build(Loader.recipe(node, "machine", location, problems), file, problems);
  }

  private @Nullable BoundMachine machineFile(Node.Scalar written, Problems problems) {
    String relative = written.value().replace('\\', '/');
    Path path;
    try {
      path = file.resolveSibling(relative);
    } catch (InvalidPathException e) {
      problems.error(
          written.place(),
          Problems.quote(written.value())
              + " is no path here. For names outside ASCII, set LC_ALL to C.UTF-8.");
      return null;
    }
    if (location instanceof Location.OfOpener opened) {
      String name = location.resolve(relative).name();
      return sound.computeIfAbsent(
          path, key -> build(Loader.recipe(name, opened.opener(), problems), key, problems));
    }
    if (!Files.isRegularFile(path)) {
      problems.error(
          written.place(),
          "there is no machine file "
              + path.normalize()
              + ". Give its path from the folder of this file.");
      return null;
    }
    return sound.computeIfAbsent(path, key -> build(Loader.recipe(key, problems), key, problems));
  }

  private static @Nullable BoundMachine build(@Nullable Recipe recipe, Path at, Problems problems) {
    return recipe == null
        ? null
        : recipe
            .knowing(VocabularyFile.find(at, problems), Loader.NO_GAME)
            .build(Loader.NO_GAME, problems);
  }
}
