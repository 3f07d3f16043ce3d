package dev.hfsm.internal.load;

import dev.hfsm.FileOpener;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.yaml.Decoder;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks machine files without throwing. Each method adds all that it finds to the problems, and
 * gives null if these then hold an error.
 */
public final class Loader {
  /** Serves every name and does nothing, for checking and drawing a chart that will not run. */
  public static final Binding.OfStub NO_GAME =
      new Binding.OfStub(
          new Binding.Stub() {
            @Override
            public void run(int entity, String name, List<Object> arguments) {}

            @Override
            public float answer(int entity, String name, List<Object> arguments) {
              return 0;
            }
          });

  private Loader() {}

  /** Checks a file, against the vocabulary file beside or above it if there is one. */
  public static @Nullable BoundMachine check(Path file, Binding.OfStub stub, Problems problems) {
    Recipe recipe = recipe(file, problems);
    return recipe == null
        ? null
        : recipe.knowing(VocabularyFile.find(file, problems), stub).check(stub, problems);
  }

  /** Checks text that names no other file. */
  public static @Nullable BoundMachine check(
      String text, String fileName, Binding.OfStub stub, Problems problems) {
    Recipe recipe = recipe(text, new Location.Nowhere(fileName), problems);
    return recipe == null ? null : recipe.check(stub, problems);
  }

  /**
   * Builds a machine again from its files, with all that its builder was told: bindings and more.
   *
   * @param tried hears of each file that the machine now names, even if it cannot be built
   */
  public static @Nullable BoundMachine reload(
      Machine old, Path file, Consumer<Path> tried, Problems problems) {
    Documents documents = new Documents(problems);
    Recipe recipe =
        recipe(Decoder.read(file, problems), new Location.OfPath(file), documents, problems);
    documents.paths.forEach(tried);
    return recipe == null ? null : recipe.with(Recipe.of(old).edits()).check(null, problems);
  }

  /**
   * Reads a file and its parts. After an error that leaves all of them, there is still a recipe.
   */
  public static @Nullable Recipe recipe(Path file, Problems problems) {
    return recipe(Decoder.read(file, problems), new Location.OfPath(file), problems);
  }

  /** Does the same with a file that an opener gives. */
  public static @Nullable Recipe recipe(String path, FileOpener opener, Problems problems) {
    return recipe(text(path, opener, problems), new Location.OfOpener(path, opener), problems);
  }

  /** Reads a file that an opener gives. */
  public static @Nullable String text(String path, FileOpener opener, Problems problems) {
    Location location = new Location.OfOpener(path, opener);
    String text = null;
    try (InputStream in = location.open()) {
      if (in == null) {
        problems.error(Place.of(path), "there is no such file. Check the path.");
      } else {
        text = Decoder.read(in, path, problems);
      }
    } catch (IOException | RuntimeException thrown) {
      problems.error(Place.of(path), Documents.unreadable(location, thrown));
    }
    return text;
  }

  /** Does the same with a file's text, which is null if it could not be read. */
  public static @Nullable Recipe recipe(
      @Nullable String text, Location location, Problems problems) {
    return recipe(text, location, new Documents(problems), problems);
  }

  /** Does the same with a machine that stands inside another file. */
  public static @Nullable Recipe recipe(
      Node machine, String defaultName, Location around, Problems problems) {
    Document document = new Documents(problems).gather(around, machine, null);
    return document == null ? null : new Recipe(defaultName, document, List.of(), List.of());
  }

  private static @Nullable Recipe recipe(
      @Nullable String text, Location location, Documents documents, Problems problems) {
    if (location instanceof Location.OfPath onDisk) {
      documents.paths.add(onDisk.file());
    }
    Node node = text == null ? null : Documents.parse(text, location.name(), problems);
    Document document = node == null ? null : documents.gather(location, node, null);
    return document == null
        ? null
        : new Recipe(location.stem(), document, List.copyOf(documents.paths), List.of());
  }
}
