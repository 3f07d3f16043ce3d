package dev.hfsm.chart.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What names have meant to each calling state. A game's code names the same few literals in every
 * frame, so the first are found by identity. Any thread may use it: one that loses a race only
 * resolves a name again.
 *
 * @param <T> what a name stands for
 */
final class NamesByCaller<T> {
  private static final int MOST_LITERALS = 8;

  private final @Nullable Known<T>[] byCaller;

  /** A name, on top of the earlier ones. */
  private record Known<T>(
      String name, T meaning, @Nullable Known<T> earlier, int count, Map<String, T> all) {}

  @SuppressWarnings("unchecked") // Java makes no array of a generic type.
  NamesByCaller(int states) {
    byCaller = (Known<T>[]) new Known<?>[states];
  }

  @SuppressWarnings("ReferenceEquality")
  @Nullable T get(StateNode caller, String name) {
    Known<T> last = byCaller[caller.index];
    for (Known<T> known = last; known != null; known = known.earlier) {
      if (known.name == name) {
        return known.meaning;
      }
    }
    return last == null ? null : last.all.get(name);
  }

  T put(StateNode caller, String name, T meaning) {
    Known<T> last = byCaller[caller.index];
    Map<String, T> all = last == null ? new ConcurrentHashMap<>() : last.all;
    all.put(name, meaning);
    if (last == null || last.count < MOST_LITERALS) {
      byCaller[caller.index] =
          new Known<>(name, meaning, last, last == null ? 1 : last.count + 1, all);
    }
    return meaning;
  }
}
