package dev.hfsm.table.internal;

import java.util.Arrays;

/**
 * The paced rows by the frame of their next turn, and what the last frames left behind. A row is
 * <em>regular</em> while its turns are a whole interval apart. When its last one was then follows
 * from the wheel, so that its turn writes nothing but bits.
 */
final class Wheel {
  private static final int FRAMES = 64;

  /** A row's last turn began up to two intervals ago. */
  private static final int REMEMBERED = 2 * FRAMES;

  final RowSet regular;

  private final RowSet[] slots = new RowSet[FRAMES];
  private final RowSet[] regularByInterval = new RowSet[FRAMES];

  /** The slot of a row that is not regular. */
  private final ShortColumn slotOf;

  private final double[] clockAtEnd = new double[REMEMBERED];
  private final int[] stepsAtEnd = new int[REMEMBERED];
  private int position;

  Wheel(Columns columns) {
    regular = new RowSet(columns);
    slotOf = new ShortColumn(columns, 0);
    Arrays.setAll(slots, frame -> new RowSet(columns));
    Arrays.setAll(regularByInterval, interval -> new RowSet(columns));
  }

  /** Ends a frame with the table's clock and count of fixed steps. */
  void turn(double clock, int steps) {
    clockAtEnd[position] = clock;
    stepsAtEnd[position] = steps;
    position = (position + 1) & (REMEMBERED - 1);
  }

  /**
   * Returns the rows whose turn this frame is. The caller books the irregular ones, and clears it.
   */
  RowSet due() {
    RowSet due = slots[slot(0)];
    for (int interval = 1; interval < FRAMES && !regular.isEmpty(); interval++) {
      if (!regularByInterval[interval].isEmpty()) {
        slots[slot(interval)].addAll(due, regularByInterval[interval]);
      }
    }
    return due;
  }

  void book(int row, int frames) {
    slotOf.set(row, slot(frames));
    slots[slot(frames)].add(row);
  }

  /** Takes back the booking of a row that is not regular. */
  void cancel(int row) {
    slots[slotOf.get(row)].remove(row);
  }

  int framesToTurn(int row) {
    if (!regular.contains(row)) {
      return Math.floorMod(slotOf.get(row) - position, FRAMES);
    }
    int frames = 1;
    while (!slots[slot(frames)].contains(row)) {
      frames++;
    }
    return frames;
  }

  void setRegular(int row, int interval, boolean value) {
    slotOf.set(row, slot(framesToTurn(row)));
    regular.set(row, value);
    regularByInterval[interval].set(row, value);
  }

  /** Returns the table's clock in an earlier frame. */
  double clockAgo(int frames) {
    return clockAtEnd[(position - frames) & (REMEMBERED - 1)];
  }

  /** Returns the count of fixed steps at the end of an earlier frame. */
  int stepsAgo(int frames) {
    return stepsAtEnd[(position - frames) & (REMEMBERED - 1)];
  }

  private int slot(int framesAhead) {
    return (position + framesAhead) & (FRAMES - 1);
  }

  void copyFrom(Wheel twin) {
    position = twin.position;
    System.arraycopy(twin.clockAtEnd, 0, clockAtEnd, 0, REMEMBERED);
    System.arraycopy(twin.stepsAtEnd, 0, stepsAtEnd, 0, REMEMBERED);
  }
}
