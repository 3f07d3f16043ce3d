package dev.hfsm.table.internal;

import java.util.Arrays;

/** A long for each row. */
public final class LongColumn extends ArrayColumn<long[]> {
  private final long blank;
  private long[] values = {};

  public LongColumn(Columns owner, long blank) {
    super(owner);
    this.blank = blank;
  }

  public long get(int row) {
    return row < values.length ? values[row] : blank;
  }

  public void set(int row, long value) {
    if (row >= values.length) {
      if (value == blank) {
        return;
      }
      reserve();
    }
    values[row] = value;
  }

  /** Sets some bits in a column whose blank value has none. */
  void addAll(int row, long bits) {
    if (row >= values.length) {
      reserve();
    }
    values[row] |= bits;
  }

  @Override
  void clear(int row) {
    set(row, blank);
  }

  @Override
  public long[] array() {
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
