package dev.hfsm.internal.load;

import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.yaml.Decoder;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Yaml;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import java.nio.file.Path;
import java.util.List;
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

  public static @Nullable BoundMachine check(Path file, Binding.OfStub stub, Problems problems) {
    Recipe recipe = recipe(file, problems);
    return recipe == null ? null : recipe.check(stub, problems);
  }

  public static @Nullable BoundMachine check(
      String text, String fileName, Binding.OfStub stub, Problems problems) {
    Recipe recipe = recipe(text, fileName, null, problems);
    return recipe == null ? null : recipe.check(stub, problems);
  }

  /** Checks a machine that stands inside another document. */
  public static @Nullable BoundMachine check(
      Node machine, String defaultName, Binding.OfStub stub, Problems problems) {
    return new Recipe(defaultName, machine, null, List.of()).check(stub, problems);
  }

  /** Builds a machine again from a file, with all that its builder was told: bindings and more. */
  public static @Nullable BoundMachine reload(Machine old, Path file, Problems problems) {
    Recipe recipe = recipe(file, problems);
    return recipe == null ? null : recipe.with(Recipe.of(old).edits()).check(null, problems);
  }

  /** Parses a file. After an error that leaves a document, there is still a recipe. */
  public static @Nullable Recipe recipe(Path file, Problems problems) {
    String text = Decoder.read(file, problems);
    return text == null ? null : recipe(text, file.toString(), file, problems);
  }

  public static @Nullable Recipe recipe(
      String text, String fileName, @Nullable Path file, Problems problems) {
    List<Node> documents = Yaml.parse(text, fileName, problems);
    if (documents.isEmpty()) {
      if (!problems.hasErrors()) {
        problems.error(
            Place.of(fileName).at(1, 1),
            "the file is empty. A machine needs at least 'states: {idle: {}}'.");
      }
      return null;
    }
    if (documents.size() > 1) {
      problems.error(
          documents.get(1).place(),
          "a second document starts here. A machine file holds one; remove the '---'.");
    }
    String base =
        fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
    int dot = base.lastIndexOf('.');
    return new Recipe(dot > 0 ? base.substring(0, dot) : base, documents.get(0), file, List.of());
  }
}
