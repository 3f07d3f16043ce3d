package dev.hfsm.table.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** Columns of one length, and the rows that are handed out in them. */
public final class Columns {
  private final List<Column> all = new ArrayList<>();
  private final List<Column> inUse = new ArrayList<>();
  private final IntArrayList released = new IntArrayList();
  private int capacity = Long.SIZE;
  private int end;

  private final Columns lengthOf;

  public Columns() {
    lengthOf = this;
  }

  private Columns(Columns lengthOf) {
    this.lengthOf = lengthOf;
  }

  /** Returns columns for the same rows that are neither cleared nor copied with these. */
  Columns companion() {
    return new Columns(this);
  }

  void add(Column column) {
    all.add(column);
  }

  void use(Column column) {
    inUse.add(column);
  }

  /** Returns the length of a column that is allocated now: whole words of rows. */
  int capacity() {
    return lengthOf.capacity;
  }

  /** Returns one past the highest row that was ever handed out. */
  public int end() {
    return end;
  }

  /** Returns how many rows are handed out. */
  int size() {
    return end - released.size();
  }

  /** Hands out a row, a released one if there is one. */
  int acquire() {
    if (!released.isEmpty()) {
      return released.popInt();
    }
    if (end == capacity) {
      capacity = (capacity + capacity / 2 + Long.SIZE - 1) & -Long.SIZE;
    }
    return end++;
  }

  /** Makes a row blank in every column. */
  void clear(int row) {
    for (int i = 0; i < inUse.size(); i++) {
      inUse.get(i).clear(row);
    }
  }

  void release(int row) {
    released.add(row);
  }

  /** Becomes a copy of columns that were declared in the same order. */
  void copyFrom(Columns twin) {
    capacity = Math.max(capacity, twin.capacity);
    end = twin.end;
    released.size(twin.released.size());
    System.arraycopy(twin.released.elements(), 0, released.elements(), 0, released.size());
    for (int i = 0; i < all.size(); i++) {
      all.get(i).copyFrom(twin.all.get(i));
    }
  }
}
