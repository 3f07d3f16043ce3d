package dev.hfsm.table.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@code float} variable. */
public final class FloatValues extends BandedValues {
  /** As {@link Band#quick} gives them. */
  private final LongColumn bands;

  private final FloatColumn values;
  private final FloatColumn resets;

  FloatValues(Columns columns, Watchlist sleep, float initial) {
    super(sleep);
    bands = new LongColumn(columns, Band.quick(Band.ALL));
    values = new FloatColumn(columns, initial);
    values.reserve();
    resets = new FloatColumn(columns, initial);
  }

  @Override
  public void watch() {
    bands.reserve();
  }

  /** Has a row woken by a value outside a band, which may be {@link Band#PRESENT_VALUE}. */
  public void setBand(int row, long band) {
    bands.array()[row] =
        Band.quick(band == Band.PRESENT_VALUE ? Band.of(rank(row), rank(row)) : band);
  }

  /** Reads from the cache lines of a row's value and band. */
  public int touch(int row) {
    return Float.floatToRawIntBits(real(row)) + (int) bands.get(row);
  }

  /** For reading only: a write here would wake nobody. */
  public float[] array() {
    return values.array();
  }

  @Override
  public float real(int row) {
    return values.array()[row];
  }

  /** Games call this for every entity in every frame. */
  @Override
  public void setReal(int row, float value) {
    values.array()[row] = value;
    if (Band.hasLeft(bands.get(row), Band.rank(value))) {
      sleep.wake(row);
    }
  }

  @Override
  public int rank(int row) {
    return Band.rank(real(row));
  }

  @Override
  public Object boxed(int row) {
    return real(row);
  }

  @Override
  public void setBoxed(int row, @Nullable Object value) {
    setReal(row, (Float) Objects.requireNonNull(value));
  }

  public float resetValue(int row) {
    return resets.get(row);
  }

  @Override
  public void keep(int row) {
    resets.set(row, real(row));
  }

  @Override
  public void reset(int row) {
    setReal(row, resets.get(row));
  }
}
