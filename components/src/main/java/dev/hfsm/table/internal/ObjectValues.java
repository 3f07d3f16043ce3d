package dev.hfsm.table.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code string} or {@code object} variable. */
public final class ObjectValues extends Values {
  private final ObjectColumn values;
  private final ObjectColumn resets;

  ObjectValues(Columns columns, Watchlist sleep, @Nullable Object initial) {
    super(sleep);
    values = new ObjectColumn(columns, initial);
    values.reserve();
    resets = new ObjectColumn(columns, initial);
  }

  /** Returns the value of a {@code string} variable. */
  public String text(int row) {
    return (String) Objects.requireNonNull(values.get(row));
  }

  public void setText(int row, String text) {
    setBoxed(
        row, Objects.requireNonNull(text, "A string variable cannot be null. Give empty text."));
  }

  @Override
  public @Nullable Object boxed(int row) {
    return values.get(row);
  }

  @Override
  public void setBoxed(int row, @Nullable Object value) {
    if (value != values.get(row)) {
      values.set(row, value);
      changed(row);
    }
  }

  public @Nullable Object resetValue(int row) {
    return resets.get(row);
  }

  @Override
  public void keep(int row) {
    resets.set(row, values.get(row));
  }

  @Override
  public void reset(int row) {
    setBoxed(row, resets.get(row));
  }
}
