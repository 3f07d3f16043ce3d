package dev.hfsm.runtime.internal.code;

import dev.hfsm.runtime.internal.Crowd;

/**
 * A condition that only reads columns. It answers for 64 rows in a register before it moves any: a
 * loop with no store and no branch lets its reads wait for the memory together.
 */
interface Sieve extends Check {
  /** Returns a bit for each of at most 64 rows of a list, the lowest for the first. */
  long mask(int[] rows, int from, int to);

  @Override
  default int filter(Crowd crowd, int[] rows, int from, int to) {
    int end = from;
    for (int start = from; start < to; start += Long.SIZE) {
      long passed = mask(rows, start, Math.min(start + Long.SIZE, to));
      for (; passed != 0; passed &= passed - 1) {
        end = Check.sort(rows, start + Long.numberOfTrailingZeros(passed), end, 1);
      }
    }
    return end;
  }
}
