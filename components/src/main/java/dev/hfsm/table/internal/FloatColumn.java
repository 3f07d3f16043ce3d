package dev.hfsm.table.internal;

import java.util.Arrays;

/** A float for each row. */
public final class FloatColumn extends ArrayColumn<float[]> {
  private final float blank;
  private float[] values = {};

  public FloatColumn(Columns owner, float blank) {
    super(owner);
    this.blank = blank;
  }

  public float get(int row) {
    return row < values.length ? values[row] : blank;
  }

  public void set(int row, float value) {
    if (row >= values.length) {
      if (Float.compare(value, blank) == 0) {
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
  public float[] array() {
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
