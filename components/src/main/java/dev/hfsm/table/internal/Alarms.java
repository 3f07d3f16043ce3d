package dev.hfsm.table.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The earliest time at which each row wants to be woken, in a tree of minima with one cache line to
 * a node. Ringing costs in proportion to the alarms that are due.
 */
final class Alarms extends Column {
  private static final int FAN_SHIFT = 3;
  private static final int FAN = 1 << FAN_SHIFT;
  private static final long NEVER = Long.MAX_VALUE;

  /** Level 0 has the rows. Times are the bits of doubles of at least 0, which order as longs do. */
  private long[][] levels = {{}};

  Alarms(Columns owner) {
    super(owner);
  }

  /** Brings a row's alarm forward to a time. An alarm that rings in vain does no harm. */
  void ringBy(int row, double time) {
    if (row >= levels[0].length) {
      allocate();
    }
    long bits = time > 0 ? Double.doubleToRawLongBits(time) : 0;
    int index = row;
    for (long[] level : levels) {
      if (level[index] <= bits) {
        return;
      }
      level[index] = bits;
      index >>>= FAN_SHIFT;
    }
  }

  /** Adds the rows whose time has come to a set, and forgets their alarms. */
  void ring(double now, RowSet woken) {
    if (levels[0].length > 0) {
      ring(levels.length - 1, 0, Double.doubleToRawLongBits(now), woken);
    }
  }

  /** Returns the earliest alarm that is left in one node. */
  private long ring(int level, int first, long now, RowSet woken) {
    long[] times = levels[level];
    int due = 0;
    for (int i = 0; i < FAN; i++) {
      due |= (int) (~(now - times[first + i]) >>> 63) << i;
    }
    for (; due != 0; due &= due - 1) {
      int index = first + Integer.numberOfTrailingZeros(due);
      if (level == 0) {
        woken.add(index);
        times[index] = NEVER;
      } else {
        times[index] = ring(level - 1, index << FAN_SHIFT, now, woken);
      }
    }
    return earliest(times, first);
  }

  private static long earliest(long[] times, int first) {
    long earliest = NEVER;
    for (int i = 0; i < FAN; i++) {
      // The minimum without a branch, which would be mispredicted; times are never negative.
      long gap = times[first + i] - earliest;
      earliest += gap & gap >> 63;
    }
    return earliest;
  }

  private void allocate() {
    long[] rows = never(claimCapacity());
    System.arraycopy(levels[0], 0, rows, 0, levels[0].length);
    List<long[]> tree = new ArrayList<>(List.of(rows));
    for (long[] below = rows; below.length > FAN; below = tree.get(tree.size() - 1)) {
      long[] above = never(below.length / FAN);
      for (int node = 0; node < below.length / FAN; node++) {
        above[node] = earliest(below, node * FAN);
      }
      tree.add(above);
    }
    levels = tree.toArray(long[][]::new);
  }

  private static long[] never(int length) {
    long[] times = new long[(length + FAN - 1) & -FAN];
    Arrays.fill(times, NEVER);
    return times;
  }

  @Override
  void clear(int row) {
    if (row < levels[0].length) {
      levels[0][row] = NEVER;
    }
  }

  @Override
  void copyFrom(Column twin) {
    long[][] source = ((Alarms) twin).levels;
    if (levels[0].length < source[0].length) {
      allocate();
    }
    for (int level = 0; level < levels.length; level++) {
      long[] times = levels[level];
      int copied = level < source.length ? source[level].length : 0;
      Arrays.fill(times, copied, times.length, NEVER);
      if (copied > 0) {
        System.arraycopy(source[level], 0, times, 0, copied);
      } else if (level > 0) {
        times[0] = earliest(levels[level - 1], 0);
      }
    }
  }
}
