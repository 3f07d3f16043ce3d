package dev.hfsm.table.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Columns of one length. */
public final class Columns {
  private final List<Column> all = new ArrayList<>();

  /**
   * The reserved ones that are plain bits, and the others. Half are bits, which one loop clears.
   */
  private Bits[] bits = {};

  private Column[] others = {};

  private final @Nullable Columns whole;
  private int capacity = Rows.PER_PAGE;
  private boolean touched;

  public Columns() {
    whole = null;
  }

  private Columns(Columns whole) {
    this.whole = whole;
  }

  /** Returns an owner for some rarely used columns of these, so that one test tells of them all. */
  Columns part() {
    return new Columns(this);
  }

  /** Returns whether no column has been reserved, and {@link #touch} has not been called. */
  boolean isUntouched() {
    return !touched;
  }

  void touch() {
    touched = true;
    if (whole != null) {
      whole.touch();
    }
  }

  void add(Column column) {
    if (whole != null) {
      whole.add(column);
    } else {
      all.add(column);
    }
  }

  /** Takes care of a column from now on, and returns its length. */
  int use(Column column) {
    touched = true;
    if (whole != null) {
      return whole.use(column);
    }
    if (column instanceof Bits some) {
      bits = Arrays.copyOf(bits, bits.length + 1);
      bits[bits.length - 1] = some;
    } else {
      others = Arrays.copyOf(others, others.length + 1);
      others[others.length - 1] = column;
    }
    return capacity;
  }

  /** Makes room for so many rows, and for an eighth more. */
  void growTo(int rows) {
    if (rows > capacity) {
      resize((rows + rows / 8 + Rows.PER_PAGE - 1) & -Rows.PER_PAGE);
    }
  }

  private void resize(int rows) {
    capacity = rows;
    for (Bits some : bits) {
      some.grow(capacity);
    }
    for (Column column : others) {
      column.grow(capacity);
    }
  }

  /** Makes a row blank in every column. */
  void clear(int row) {
    for (Bits some : bits) {
      some.remove(row);
    }
    for (Column column : others) {
      column.clear(row);
    }
  }

  /** Becomes a copy of columns that were declared in the same order. */
  void copyFrom(Columns twin) {
    if (twin.capacity > capacity) {
      resize(twin.capacity);
    }
    for (int i = 0; i < all.size(); i++) {
      Column column = all.get(i);
      if (!column.isUntouched() || !twin.all.get(i).isUntouched()) {
        column.reserve();
        column.copyFrom(twin.all.get(i));
      }
    }
  }
}
