package dev.hfsm.table.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A reference for each row. */
public final class ObjectColumn extends ArrayColumn<@Nullable Object[]> {
  private final @Nullable Object blank;
  private @Nullable Object[] values = {};

  public ObjectColumn(Columns owner, @Nullable Object blank) {
    super(owner);
    this.blank = blank;
  }

  public @Nullable Object get(int row) {
    return row < values.length ? values[row] : blank;
  }

  public void set(int row, @Nullable Object value) {
    // Storing a reference costs a barrier of the collector, so an idle store is skipped.
    if (value == get(row)) {
      return;
    }
    if (row >= values.length) {
      reserve();
    }
    values[row] = value;
  }

  @Override
  void clear(int row) {
    set(row, blank);
  }

  @Override
  @Nullable Object[] array() {
    return values;
  }

  @Override
  int length() {
    return values.length;
  }

  @Override
  void resize(int length) {
    values = Arrays.copyOf(values, length);
  }

  @Override
  void clearFrom(int row) {
    Arrays.fill(values, row, values.length, blank);
  }
}
