package dev.hfsm.bench.town;

import java.util.List;
import java.util.stream.IntStream;

/** The numbers in which the town's machines differ. */
record Kind(
    int number, float sight, float rest, float speed, float skill, float capacity, float appetite) {
  static List<Kind> first(int count) {
    return IntStream.range(0, count).mapToObj(Kind::numbered).toList();
  }

  private static Kind numbered(int n) {
    return new Kind(
        n, 6 + n / 2f, 0.5f + n / 8f, 3 + n % 4, 2 + n % 3 / 2f, 6 + n % 5, 8 + n * 5 % 12);
  }

  /** Returns the distance at which a flight ends. */
  float safety() {
    return sight + 4;
  }
}
