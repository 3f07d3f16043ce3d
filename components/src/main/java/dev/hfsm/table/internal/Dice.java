package dev.hfsm.table.internal;

/**
 * A stream of random numbers for each row: SplitMix64, so that a seed and a count are all of it.
 */
public final class Dice {
  private static final long GOLDEN = 0x9e3779b97f4a7c15L;

  public final LongColumn draws;

  private final Seats seats;
  private final long worldSeed;
  private final RowSet seeded;
  private final LongColumn seeds;

  Dice(Columns columns, Seats seats, long worldSeed) {
    this.seats = seats;
    this.worldSeed = mix(worldSeed);
    draws = new LongColumn(columns, 0);
    seeded = new RowSet(columns);
    seeds = new LongColumn(columns, 0);
  }

  /** Returns the number from 0 to below 1 that one draw holds for one of its many users. */
  public static float unit(long draw, long user) {
    return unit(mix(draw + GOLDEN * user));
  }

  private static float unit(long bits) {
    return (bits >>> 40) * 0x1p-24f;
  }

  private static long mix(long value) {
    long z = (value ^ value >>> 30) * 0xbf58476d1ce4e5b9L;
    z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
    return z ^ z >>> 31;
  }

  public long seed(int row) {
    return seeded.contains(row)
        ? seeds.get(row)
        : worldSeed + Long.rotateLeft(seats.tenureOf(row), Integer.SIZE);
  }

  public void setSeed(int row, long seed) {
    seeded.add(row);
    seeds.set(row, seed);
    draws.set(row, 0);
  }

  /** Has a row's stream go on from where another had got to. */
  public void resume(int row, long seed, long drawn) {
    if (seed != seed(row)) {
      setSeed(row, seed);
    }
    draws.set(row, drawn);
  }

  public long draw(int row) {
    draws.set(row, draws.get(row) + 1);
    return mix(mix(seed(row)) + GOLDEN * draws.get(row));
  }

  public float between(int row, float min, float max) {
    return min + unit(draw(row)) * (max - min);
  }

  /** Returns a row's place in a period, from 0 to below 1. Successive seeds spread evenly. */
  public double phase(int row) {
    return ((seed(row) * GOLDEN) >>> 11) * 0x1p-53;
  }
}
