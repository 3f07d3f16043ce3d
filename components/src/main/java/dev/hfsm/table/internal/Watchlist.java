package dev.hfsm.table.internal;

import java.util.Arrays;

/** The rows that need a look, and those that will at a time on their own clock. */
public final class Watchlist extends Column {
  private static final int NEVER = Float.floatToRawIntBits(Float.POSITIVE_INFINITY);

  private static final int GROUP_SHIFT = 3;
  private static final int GROUP = 1 << GROUP_SHIFT;

  public final Bits awake;

  private final Clocks clocks;

  /** Times are the bits of floats of at least 0, which order as ints do. */
  private int[] alarms = {};

  /** For eight rows, and for a page, a time no later than any of their alarms. */
  private int[] earliestInGroup = {};

  private int[] earliest = {};

  Watchlist(Columns columns, Clocks clocks) {
    super(columns);
    this.awake = new Bits(columns);
    this.clocks = clocks;
  }

  public void wake(int row) {
    awake.add(row);
  }

  /**
   * Sets a row's one alarm to ring no later than at a time on its clock, at its present pace. The
   * column must be reserved.
   */
  public void wakeAt(int row, double time) {
    if (time == Double.POSITIVE_INFINITY) {
      clear(row);
      return;
    }
    int bits = bits(clocks.justBefore(row, time));
    alarms[row] = bits;
    earliestInGroup[row >>> GROUP_SHIFT] = Math.min(earliestInGroup[row >>> GROUP_SHIFT], bits);
    earliest[Rows.page(row)] = Math.min(earliest[Rows.page(row)], bits);
  }

  /** Reads from the cache line of a row's alarm. */
  public int touch(int row) {
    return row < alarms.length ? alarms[row] : 0;
  }

  /** Wakes the rows of a page whose time has come, and returns all that are awake. */
  public long due(int page) {
    if (page < earliest.length && earliest[page] <= clocks.nowAsAlarm) {
      awake.addAll(page, ring(page, clocks.nowAsAlarm));
    }
    return awake.word(page);
  }

  /** Returns some rows of a page if {@link #due} may give any, and wakes nobody. */
  public long mayBeDue(int page) {
    long waiting = page < earliest.length ? (clocks.nowAsAlarm - earliest[page]) >> 31 : -1;
    return awake.word(page) | ~waiting;
  }

  private long ring(int page, int now) {
    int firstGroup = page << GROUP_SHIFT;
    long rung = 0;
    for (int due = reached(earliestInGroup, firstGroup, now); due != 0; due &= due - 1) {
      int group = Integer.numberOfTrailingZeros(due);
      int firstRow = (firstGroup + group) << GROUP_SHIFT;
      int lanes = reached(alarms, firstRow, now);
      rung |= (long) lanes << (group << GROUP_SHIFT);
      for (; lanes != 0; lanes &= lanes - 1) {
        alarms[firstRow + Integer.numberOfTrailingZeros(lanes)] = NEVER;
      }
      earliestInGroup[firstGroup + group] = least(alarms, firstRow);
    }
    earliest[page] = least(earliestInGroup, firstGroup);
    return rung;
  }

  /** Returns a bit for each of eight times that has come. A branch would be a coin toss. */
  private static int reached(int[] times, int first, int now) {
    int waiting = 0;
    for (int i = 0; i < GROUP; i++) {
      waiting |= (now - times[first + i]) >>> 31 << i;
    }
    return ~waiting & ((1 << GROUP) - 1);
  }

  private static int least(int[] times, int first) {
    int least = NEVER;
    for (int i = 0; i < GROUP; i++) {
      least = Math.min(least, times[first + i]);
    }
    return least;
  }

  /** Rounding keeps the order of two times, or makes them equal: an alarm is never late. */
  static int bits(double time) {
    return time > 0 ? Float.floatToRawIntBits((float) time) : 0;
  }

  @Override
  void grow(int capacity) {
    alarms = padded(alarms, new int[capacity]);
    earliestInGroup = padded(earliestInGroup, new int[capacity >>> GROUP_SHIFT]);
    earliest = padded(earliest, new int[Rows.page(capacity)]);
  }

  private static int[] padded(int[] from, int[] to) {
    System.arraycopy(from, 0, to, 0, from.length);
    Arrays.fill(to, from.length, to.length, NEVER);
    return to;
  }

  @Override
  void clear(int row) {
    alarms[row] = NEVER;
  }

  @Override
  void copyFrom(Column twin) {
    padded(((Watchlist) twin).alarms, alarms);
    padded(((Watchlist) twin).earliestInGroup, earliestInGroup);
    padded(((Watchlist) twin).earliest, earliest);
  }
}
