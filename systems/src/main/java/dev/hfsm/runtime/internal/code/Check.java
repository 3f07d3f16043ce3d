package dev.hfsm.runtime.internal.code;

import dev.hfsm.runtime.internal.Crowd;

/** A compiled condition, for one row or for a list of them. */
@FunctionalInterface
public interface Check {
  boolean holds(int row);

  /**
   * Moves the rows for which it holds to the front of a range, and returns where they end. A row
   * whose evaluation throws is faulted, and fails.
   */
  default int filter(Crowd crowd, int[] rows, int from, int to) {
    return filterOneByOne(crowd, rows, from, to);
  }

  default int filterOneByOne(Crowd crowd, int[] rows, int from, int to) {
    int end = from;
    for (int i = from; i < to; i++) {
      int row = rows[i];
      try {
        if (!crowd.table.faulted.contains(row) && holds(row)) {
          end = sort(rows, i, end, 1);
        }
      } catch (Throwable cause) {
        crowd.fault(row, cause);
      }
    }
    return end;
  }

  /** One step of a filter, without a branch: the row at i joins those before end if passed is 1. */
  static int sort(int[] rows, int i, int end, int passed) {
    int row = rows[i];
    rows[i] = rows[end];
    rows[end] = row;
    return end + passed;
  }

  /** Narrows the candidates twice. */
  record Both(Check first, Check second) implements Check {
    @Override
    public boolean holds(int row) {
      return first.holds(row) && second.holds(row);
    }

    @Override
    public int filter(Crowd crowd, int[] rows, int from, int to) {
      return second.filter(crowd, rows, from, first.filter(crowd, rows, from, to));
    }
  }

  /** Tries the second on what the first left over. */
  record Either(Check first, Check second) implements Check {
    @Override
    public boolean holds(int row) {
      return first.holds(row) || second.holds(row);
    }

    @Override
    public int filter(Crowd crowd, int[] rows, int from, int to) {
      return second.filter(crowd, rows, first.filter(crowd, rows, from, to), to);
    }
  }

  /** Holds for all rows or for none. */
  record Fixed(boolean value) implements Check {
    @Override
    public boolean holds(int row) {
      return value;
    }

    @Override
    public int filter(Crowd crowd, int[] rows, int from, int to) {
      return value ? to : from;
    }
  }
}
