package dev.hfsm.table.internal;

/**
 * A variable that changes in every frame, as a game's senses do. A row that sleeps has a {@link
 * Band} in which its conditions say the same, and only a value outside it wakes the row.
 */
public abstract class BandedValues extends Values {
  public final LongColumn bands;

  BandedValues(Columns columns, Watchlist sleep) {
    super(sleep);
    bands = new LongColumn(columns, Band.ALL);
  }

  @Override
  public final void watch() {
    bands.reserve();
  }

  public abstract int rank(int row);

  public void setBand(int row, long band) {
    bands.set(row, band);
  }
}
