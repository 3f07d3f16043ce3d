package dev.hfsm.table.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An {@code int} variable. */
public final class IntValues extends Values {
  /** For reading only: a write here would wake nobody. */
  public final IntColumn values;

  private final IntColumn resets;

  IntValues(Columns columns, Watchlist sleep, int initial) {
    super(sleep);
    values = new IntColumn(columns, initial);
    resets = new IntColumn(columns, initial);
  }

  public int get(int row) {
    return values.get(row);
  }

  public void set(int row, int value) {
    if (value != get(row)) {
      values.set(row, value);
      changed(row);
    }
  }

  @Override
  public Object boxed(int row) {
    return get(row);
  }

  @Override
  public void setBoxed(int row, @Nullable Object value) {
    set(row, (Integer) Objects.requireNonNull(value));
  }

  public int resetValue(int row) {
    return resets.get(row);
  }

  @Override
  public void keep(int row) {
    resets.set(row, get(row));
  }

  @Override
  public void reset(int row) {
    set(row, resets.get(row));
  }
}
