package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Hearing;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a whole world did in a step of a script.
 *
 * @param order the calls of the game's code on the world's thread
 * @param checksum null if none was taken
 */
record Moment(Map<Integer, Observation> entities, List<Line> order, Long checksum) {
  private static final int LINES_SHOWN = 12;

  /** Holds each entity to what it did in the interpreter, or in a run that heard every signal. */
  void requireEntitiesOf(Moment expected, Set<Hearing> heard, boolean sameOrder) {
    requireEqual(
        "entities", List.copyOf(expected.entities.keySet()), List.copyOf(entities.keySet()));
    expected.entities.forEach(
        (number, wanted) -> {
          Observation actual = entities.get(number);
          if (sameOrder || !wanted.blurred()) {
            requireEqual("trace", only(heard, wanted.trace()), actual.trace());
            if (wanted.faults() != actual.faults()) {
              throw new Disagreement(
                  "faults", "#" + number + " has " + actual.faults() + ", not " + wanted.faults());
            }
          }
          if (!wanted.state().equals(actual.state())) {
            throw new Disagreement(
                "state",
                String.format(
                    "#%d%n  expected: %s%n  actual:   %s", number, wanted.state(), actual.state()));
          }
        });
  }

  /** Holds the order between entities to that of a run that heard every signal. */
  void requireOrderOf(Moment expected, Set<Hearing> heard) {
    requireEqual("order", only(heard, expected.order), order);
    if (checksum != null && !checksum.equals(expected.checksum)) {
      throw new Disagreement("checksum", checksum + ", not " + expected.checksum);
    }
  }

  private static List<Line> only(Set<Hearing> heard, List<Line> lines) {
    if (heard.size() == Hearing.values().length) {
      return lines;
    }
    return lines.stream().filter(l -> l.signal() == null || heard.contains(l.signal())).toList();
  }

  private static void requireEqual(String kind, List<?> expected, List<?> actual) {
    int at = Arrays.mismatch(expected.toArray(), actual.toArray());
    if (at >= 0) {
      throw new Disagreement(
          kind,
          String.format(
              "after %s%n  expected: %s%n  actual:   %s",
              part(expected, at - LINES_SHOWN, at),
              part(expected, at, at + 4),
              part(actual, at, at + 4)));
    }
  }

  private static List<?> part(List<?> list, int from, int to) {
    return list.subList(Math.max(from, 0), Math.min(to, list.size()));
  }
}
