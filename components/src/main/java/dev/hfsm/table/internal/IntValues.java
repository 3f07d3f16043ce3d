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
    values.reserve();
    resets = new IntColumn(columns, initial);
  }

  @Override
  public int whole(int row) {
    return values.get(row);
  }

  @Override
  public void setWhole(int row, int value) {
    if (value != whole(row)) {
      values.set(row, value);
      changed(row);
    }
  }

  @Override
  public Object boxed(int row) {
    return whole(row);
  }

  @Override
  public void setBoxed(int row, @Nullable Object value) {
    setWhole(row, (Integer) Objects.requireNonNull(value));
  }

  public int resetValue(int row) {
    return resets.get(row);
  }

  @Override
  public void keep(int row) {
    resets.set(row, whole(row));
  }

  @Override
  public void reset(int row) {
    setWhole(row, resets.get(row));
  }
}
