package dev.hfsm.table.internal;

import java.util.Arrays;

/** An int for each row. */
public final class IntColumn extends ArrayColumn<int[]> {
  private final int blank;
  private int[] values = {};

  public IntColumn(Columns owner, int blank) {
    super(owner);
    this.blank = blank;
  }

  public int get(int row) {
    return row < values.length ? values[row] : blank;
  }

  public void set(int row, int value) {
    if (row >= values.length) {
      if (value == blank) {
        return;
      }
      reserve();
    }
    values[row] = value;
  }

  @Override
  void clear(int row) {
    set(row, blank);
  }

  @Override
  public int[] array() {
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
