package dev.hfsm.table.internal;

import java.util.Arrays;

/** The rows that need a look, and those that will at a time on their own clock. */
public final class Watchlist extends Column {
  private static final int NEVER = Float.floatToRawIntBits(Float.POSITIVE_INFINITY);

  public final Bits awake;

  private final Clocks clocks;

  /** Times are the bits of floats of at least 0, which order as ints do. */
  private int[] alarms = {};

  /** By page, a time no later than any of its alarms. */
  private int[] earliest = {};

  Watchlist(Columns columns, Clocks clocks) {
    super(columns);
    this.awake = new Bits(columns);
    this.clocks = clocks;
  }

  public void wake(int row) {
    awake.add(row);
  }

  /** Sets a row's one alarm to ring no later than at a time on its clock, at its present pace. */
  public void wakeAt(int row, double time) {
    reserve();
    int bits = bits(clocks.justBefore(row, time));
    alarms[row] = bits;
    earliest[Rows.page(row)] = Math.min(earliest[Rows.page(row)], bits);
  }

  /** Wakes the rows of a page whose time has come, and returns all that are awake. */
  public long due(int page) {
    if (page < earliest.length && earliest[page] <= bits(clocks.now())) {
      awake.addAll(page, ring(page, bits(clocks.now())));
    }
    return awake.word(page);
  }

  /** Has no branch, since each would be a coin toss. */
  private long ring(int page, int now) {
    int[] times = alarms;
    int base = page << Rows.SHIFT;
    long waiting = 0;
    int next = NEVER;
    for (int lane = Rows.PER_PAGE - 1; lane >= 0; lane--) {
      waiting = waiting << 1 | (now - times[base + lane]) >>> 31;
    }
    for (long rest = ~waiting; rest != 0; rest &= rest - 1) {
      times[Rows.first(page, rest)] = NEVER;
    }
    for (int lane = 0; lane < Rows.PER_PAGE; lane++) {
      next = Math.min(next, times[base + lane]);
    }
    earliest[page] = next;
    return ~waiting;
  }

  /** Rounding keeps the order of two times, or makes them equal: an alarm is never late. */
  private static int bits(double time) {
    return time > 0 ? Float.floatToRawIntBits((float) time) : 0;
  }

  @Override
  void grow(int capacity) {
    alarms = padded(alarms, new int[capacity]);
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
    padded(((Watchlist) twin).earliest, earliest);
  }
}
