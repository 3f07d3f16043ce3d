package dev.hfsm.fuzz;

import dev.hfsm.FileOpener;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Recipe;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Any bytes give a machine or errors, and never an exception. A line of {@code ===} parts files,
 * which are named 0, 1 and so on.
 */
public final class LoaderFuzzer {
  private LoaderFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    List<String> files =
        List.of(new String(input, StandardCharsets.ISO_8859_1).split("\n===\n", -1));
    FileOpener opener =
        path ->
            path.matches("[0-9]") && Integer.parseInt(path) < files.size()
                ? new ByteArrayInputStream(
                    files.get(Integer.parseInt(path)).getBytes(StandardCharsets.ISO_8859_1))
                : null;
    Problems problems = new Problems();
    Recipe recipe = Loader.recipe("0", opener, problems);
    boolean built = recipe != null && recipe.check(Loader.NO_GAME, problems) != null;
    if (built == problems.hasErrors()) {
      throw new AssertionError("Neither a machine nor errors, or both: " + problems.list());
    }
  }
}
