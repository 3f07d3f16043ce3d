package dev.hfsm.table.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code bool} variable, as the rows in which it differs from its default. */
public final class BoolValues extends Values {
  public final boolean initial;

  /** For reading only: a write here would wake nobody. */
  public final Bits flipped;

  private final RowSet flippedAtReset;

  BoolValues(Columns columns, Watchlist sleep, boolean initial) {
    super(sleep);
    this.initial = initial;
    flipped = new Bits(columns);
    flippedAtReset = new RowSet(columns);
  }

  @Override
  public boolean flag(int row) {
    return flipped.contains(row) != initial;
  }

  @Override
  public void setFlag(int row, boolean value) {
    if (value != flag(row)) {
      flipped.set(row, value != initial);
      changed(row);
    }
  }

  @Override
  public Object boxed(int row) {
    return flag(row);
  }

  @Override
  public void setBoxed(int row, @Nullable Object value) {
    setFlag(row, (Boolean) Objects.requireNonNull(value));
  }

  public boolean resetValue(int row) {
    return flippedAtReset.contains(row) != initial;
  }

  @Override
  public void keep(int row) {
    flippedAtReset.set(row, flipped.contains(row));
  }

  @Override
  public void reset(int row) {
    setFlag(row, flippedAtReset.contains(row) != initial);
  }
}
