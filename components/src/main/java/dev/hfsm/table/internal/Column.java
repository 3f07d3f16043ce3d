package dev.hfsm.table.internal;

import java.util.Arrays;

/**
 * One value for each row. A column takes no memory until it is reserved, at the latest when a row
 * differs from its blank value. That is how a chart pays nothing for a feature that it does not
 * use.
 */
abstract class Column {
  private final Columns owner;
  private boolean reserved;

  Column(Columns owner) {
    this.owner = owner;
    owner.add(this);
  }

  /** Makes room for every row from now on. After that, threads may write to different pages. */
  public final void reserve() {
    if (!reserved) {
      reserved = true;
      grow(owner.use(this));
    }
  }

  /** Returns whether no row has ever differed from the blank value. */
  public final boolean isUntouched() {
    return !reserved;
  }

  /** Adds blank rows, in whole pages. */
  abstract void grow(int capacity);

  abstract void clear(int row);

  /** Takes over the values of the same column in another table, which is no longer. */
  abstract void copyFrom(Column twin);

  static void copyPadded(long[] from, long[] to) {
    System.arraycopy(from, 0, to, 0, from.length);
    Arrays.fill(to, from.length, to.length, 0);
  }
}
