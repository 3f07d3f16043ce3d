package dev.hfsm.table.internal;

import org.jspecify.annotations.Nullable;

/**
 * The values of one variable in all rows, and those to which entering its state resets them. Each
 * kind has the accessors of its type, and a handle's type says which those are.
 */
public abstract class Values {
  /** The serials of the variable's own handle, and of the one for any machine. */
  public int serial;

  public int sharedSerial;

  /** What holds its table in a world. */
  public @Nullable Object owner;

  final Watchlist sleep;
  private boolean watched;

  Values(Watchlist sleep) {
    this.sleep = sleep;
  }

  /** From now on wakes a row whose value changes, because a polled pass reads it. */
  public void watch() {
    watched = true;
  }

  final void changed(int row) {
    changed(Rows.page(row), Rows.bit(row));
  }

  final void changed(int page, long rows) {
    if (watched) {
      sleep.awake.addAll(page, rows);
    }
  }

  public float real(int row) {
    throw misused();
  }

  public int whole(int row) {
    throw misused();
  }

  public boolean flag(int row) {
    throw misused();
  }

  public void setReal(int row, float value) {
    throw misused();
  }

  public void setWhole(int row, int value) {
    throw misused();
  }

  public void setFlag(int row, boolean value) {
    throw misused();
  }

  RuntimeException misused() {
    return new IllegalStateException("The variable is of another type than its handle.");
  }

  /** Returns a row's value as a Boolean, Integer, Float, String or object. */
  public abstract @Nullable Object boxed(int row);

  /** Sets a row's value from the form that {@link #boxed} gives. */
  public abstract void setBoxed(int row, @Nullable Object value);

  /** Makes the present value the row's reset value. */
  public abstract void keep(int row);

  public abstract void reset(int row);
}
