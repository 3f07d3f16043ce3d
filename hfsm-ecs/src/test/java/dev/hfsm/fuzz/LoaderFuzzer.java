package dev.hfsm.fuzz;

import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.yaml.Decoder;
import java.io.ByteArrayInputStream;

/** Any bytes give a machine or errors, and never an exception. */
public final class LoaderFuzzer {
  private LoaderFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Problems problems = new Problems();
    String text = Decoder.read(new ByteArrayInputStream(input), "m.yaml", problems);
    boolean built = text != null && Loader.check(text, "m.yaml", Loader.NO_GAME, problems) != null;
    if (built == problems.hasErrors()) {
      throw new AssertionError("Neither a machine nor errors, or both: " + problems.list());
    }
  }
}
