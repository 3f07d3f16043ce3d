package dev.hfsm.internal.load;

import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;

/** Judges the {@code format} of a machine file. */
final class Format {
  private Format() {}

  /** The keys of a newer format would only give errors that mislead, so it is not read at all. */
  static boolean isReadable(Node machine, Problems problems) {
    Node given = machine.get("format");
    Integer format = given == null ? null : Values.whole(given, problems);
    if (given != null && format != null && format > Keys.FORMAT) {
      problems.error(
          given.place(),
          "the file has format "
              + format
              + ", and this version reads format "
              + Keys.FORMAT
              + ". Please upgrade hfsm-ecs.");
      return false;
    } else if (given != null && format != null && format < 1) {
      problems.error(
          given.place(),
          "there is no format " + format + ". Write " + Keys.FORMAT + ", or leave the key out.");
    }
    return true;
  }
}
