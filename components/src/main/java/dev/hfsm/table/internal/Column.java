package dev.hfsm.table.internal;

/**
 * One value for each row. A column takes no memory until a row differs from its blank value, which
 * is how a chart pays nothing for a feature that it does not use.
 */
abstract class Column {
  private final Columns owner;
  private boolean inUse;

  Column(Columns owner) {
    this.owner = owner;
    owner.add(this);
  }

  /** Returns how many rows to make room for, and from now on has released rows cleared. */
  final int claimCapacity() {
    if (!inUse && needsClearing()) {
      owner.use(this);
    }
    inUse = true;
    return owner.capacity();
  }

  /** Returns whether a column of this length has room for every row of the table. */
  final boolean fits(int length) {
    return length >= owner.capacity();
  }

  /** Returns false if every row is blank again by the time that it is released. */
  boolean needsClearing() {
    return true;
  }

  abstract void clear(int row);

  /** Takes over the values of the same column in another table. */
  abstract void copyFrom(Column twin);
}
