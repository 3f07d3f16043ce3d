package dev.hfsm.table.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@code float} variable. If polled transitions only compare it with constants, those cut its
 * range into zones, and a write wakes a row only when it leaves its zone. So a crowd that senses in
 * every frame still sleeps.
 */
public final class FloatValues extends Values {
  private static final int MOST_THRESHOLDS = 1000;

  private final FloatColumn values;
  private final FloatColumn resets;
  private final Zones zones = new Zones();

  /** A row that has never been written is in none. */
  private final ShortColumn zoneOf;

  /** The rows that have been given a value outside their zone since the last polled pass. */
  private final RowSet strayed;

  private final RowSet nobody;

  private boolean everyChangeCounts;
  private float[] valueArray = {};
  private short[] zoneArray = {};

  FloatValues(Columns columns, Watchlist sleep, RowSet nobody, float initial) {
    super(sleep);
    this.nobody = nobody;
    strayed = new RowSet(columns);
    values = new FloatColumn(columns, initial);
    resets = new FloatColumn(columns, initial);
    zoneOf = new ShortColumn(columns, Zones.NONE);
  }

  @Override
  public void watch() {
    super.watch();
    everyChangeCounts = true;
  }

  /** From now on wakes a row whose value reaches or crosses a finite constant. */
  public void watch(float threshold) {
    super.watch();
    everyChangeCounts |= zones.count() > MOST_THRESHOLDS;
    if (!everyChangeCounts) {
      zones.split(threshold);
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
    if (zones.inside(zoneArray[row], value) == 0
        && Float.floatToRawIntBits(value) != Float.floatToRawIntBits(valueArray[row])) {
      strayed.addAllocated(row >>> RowSet.SHIFT, 1L << row);
    }
    valueArray[row] = value;
  }

  /** Makes room for a row. Unlike other columns, these are not left until their first write. */
  void reserve(int row) {
    if (row >= values.length()) {
      values.allocate();
      zoneOf.allocate();
      strayed.allocate();
    }
    if (valueArray != values.array()) {
      valueArray = values.array();
      zoneArray = zoneOf.array();
    }
  }

  /** Wakes the rows whose value has left its zone, and finds their new zones. */
  void wakeStrayed(RowList rows) {
    strayed.list(strayed, nobody, rows);
    changed(strayed);
    strayed.clear();
    for (int i = 0; i < rows.size && !everyChangeCounts; i++) {
      zoneArray[rows.rows[i]] = (short) zones.of(get(rows.rows[i]));
    }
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
