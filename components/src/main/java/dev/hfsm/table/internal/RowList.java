package dev.hfsm.table.internal;

import java.util.Arrays;

/** A reusable list of rows whose array is open to tight loops. */
public final class RowList {
  public int[] rows = new int[Long.SIZE];
  public int size;

  public void add(int row) {
    reserve(size + 1);
    rows[size++] = row;
  }

  public void addAll(int[] more, int from, int to) {
    reserve(size + to - from);
    System.arraycopy(more, from, rows, size, to - from);
    size += to - from;
  }

  /** Drops the members of a set, and keeps the order of the rest. */
  public void removeAll(RowSet set) {
    if (set.isEmpty()) {
      return;
    }
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (!set.contains(rows[i])) {
        rows[kept++] = rows[i];
      }
    }
    size = kept;
  }

  /** Makes this the list of one row. */
  public void setTo(int row) {
    rows[0] = row;
    size = 1;
  }

  public void reserve(int length) {
    if (length > rows.length) {
      rows = Arrays.copyOf(rows, Math.max(length, rows.length * 2));
    }
  }
}
