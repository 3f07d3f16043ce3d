package dev.hfsm.table.internal;

/**
 * A variable that changes in every frame, as a game's senses do. A row that sleeps has a {@link
 * Band} in which its conditions say the same, and only a value outside it wakes the row.
 */
public abstract class BandedValues extends Values {
  BandedValues(Watchlist sleep) {
    super(sleep);
  }

  /** Its bands do the waking. */
  @Override
  public void watch() {}

  public abstract int rank(int row);
}
