package dev.hfsm.table.internal;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@code float} variable. If polled transitions only compare it with constants, those cut its
 * range into zones, and a write wakes a row only when it leaves its zone. So a crowd that senses in
 * every frame still sleeps.
 */
public final class FloatValues extends Values {
  private static final int MOST_THRESHOLDS = 1000;

  /** The zone that no value is inside: of a threshold itself, a NaN, or a row never written. */
  private static final int NO_ZONE = 0;

  private final FloatColumn values;
  private final FloatColumn resets;
  private final ShortColumn zones;

  /** The rows that have been given a value outside their zone since the last polled pass. */
  private final RowSet strayed;

  private final RowSet nobody;

  /** Zone z lies strictly between elements z and z + 1. */
  private float[] bounds = {Float.NaN, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY};

  private boolean everyChangeCounts;
  private float[] valueArray = {};
  private short[] zoneArray = {};

  FloatValues(Columns columns, Watchlist sleep, RowSet nobody, float initial) {
    super(sleep);
    this.nobody = nobody;
    strayed = new RowSet(columns);
    values = new FloatColumn(columns, initial);
    resets = new FloatColumn(columns, initial);
    zones = new ShortColumn(columns, NO_ZONE);
  }

  @Override
  public void watch() {
    super.watch();
    everyChangeCounts = true;
  }

  /** From now on wakes a row whose value reaches or crosses a finite constant. */
  public void watch(float threshold) {
    super.watch();
    everyChangeCounts |= bounds.length > MOST_THRESHOLDS;
    int above = firstAtOrAbove(threshold);
    if (!everyChangeCounts && bounds[above] != threshold) {
      bounds = Arrays.copyOf(bounds, bounds.length + 1);
      System.arraycopy(bounds, above, bounds, above + 1, bounds.length - 1 - above);
      bounds[above] = threshold;
    }
  }

  public float get(int row) {
    return valueArray[row];
  }

  /**
   * Games call this for every entity in every frame. It holds no call, not even one to allocate, so
   * that the compiler can lift its field reads out of the game's loop.
   */
  public void set(int row, float value) {
    int zone = zoneArray[row];
    if (!(value > bounds[zone] && value < bounds[zone + 1])
        && Float.floatToRawIntBits(value) != Float.floatToRawIntBits(valueArray[row])) {
      strayed.addAllocated(row >>> RowSet.SHIFT, 1L << row);
    }
    valueArray[row] = value;
  }

  /** Makes room for a row. Unlike other columns, these are not left until their first write. */
  void reserve(int row) {
    if (row >= values.length()) {
      values.allocate();
      zones.allocate();
      strayed.allocate();
    }
    if (valueArray != values.array()) {
      valueArray = values.array();
      zoneArray = zones.array();
    }
  }

  /** Wakes the rows whose value has left its zone, and finds their new zones. */
  void wakeStrayed(RowList rows) {
    strayed.list(strayed, nobody, rows);
    strayed.clear();
    for (int i = 0; i < rows.size; i++) {
      int row = rows.rows[i];
      changed(row);
      if (!everyChangeCounts) {
        int above = firstAtOrAbove(get(row));
        zones.set(row, get(row) < bounds[above] ? above - 1 : NO_ZONE);
      }
    }
  }

  private int firstAtOrAbove(float value) {
    int index = 1;
    while (bounds[index] < value) {
      index++;
    }
    return index;
  }

  @Override
  public Object boxed(int row) {
    return get(row);
  }

  @Override
  public void setBoxed(int row, @Nullable Object value) {
    set(row, (Float) Objects.requireNonNull(value));
  }

  public float resetValue(int row) {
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
