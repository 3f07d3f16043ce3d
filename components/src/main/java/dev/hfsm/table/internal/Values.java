package dev.hfsm.table.internal;

import org.jspecify.annotations.Nullable;

/** The values of one variable in all rows, and those to which entering its state resets them. */
public abstract class Values {
  private final Watchlist sleep;
  private boolean watched;

  Values(Watchlist sleep) {
    this.sleep = sleep;
  }

  /** From now on wakes a row whose value changes, because a polled transition reads it. */
  public void watch() {
    watched = true;
  }

  final void changed(int row) {
    if (watched) {
      sleep.wake(row);
    }
  }

  final void changed(RowSet rows) {
    if (watched) {
      sleep.awake.addAll(rows, rows);
    }
  }

  /** Returns a row's value as a Boolean, Integer, Float, String or object. */
  public abstract @Nullable Object boxed(int row);

  /** Sets a row's value from the form that {@link #boxed} gives. */
  public abstract void setBoxed(int row, @Nullable Object value);

  /** Makes the present value the row's reset value. */
  public abstract void keep(int row);

  public abstract void reset(int row);
}
