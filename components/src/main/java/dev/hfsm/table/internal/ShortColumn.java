package dev.hfsm.table.internal;

import java.util.Arrays;

/** A short for each row. */
public final class ShortColumn extends ArrayColumn<short[]> {
  private final short blank;
  private short[] values = {};

  public ShortColumn(Columns owner, int blank) {
    super(owner);
    this.blank = (short) blank;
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
    values[row] = (short) value;
  }

  @Override
  void clear(int row) {
    set(row, blank);
  }

  @Override
  public short[] array() {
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
