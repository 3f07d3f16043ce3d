package dev.hfsm.table.internal;

import java.util.Arrays;

/** A double for each row. */
public final class DoubleColumn extends ArrayColumn<double[]> {
  private final double blank;
  private double[] values = {};

  public DoubleColumn(Columns owner, double blank) {
    super(owner);
    this.blank = blank;
  }

  public double get(int row) {
    return row < values.length ? values[row] : blank;
  }

  public void set(int row, double value) {
    if (row >= values.length) {
      if (Double.compare(value, blank) == 0) {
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
  public double[] array() {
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
