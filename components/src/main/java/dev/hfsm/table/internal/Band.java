package dev.hfsm.table.internal;

/**
 * A closed range of ranks, packed in a long. The rank of an int is itself, and that of a float is
 * an int that orders as the float does. So one test without a branch serves every comparison with a
 * constant, and tells whether a write can change what a row's conditions say.
 */
public final class Band {
  public static final long ALL = of(Integer.MIN_VALUE, Integer.MAX_VALUE);

  /** The floats other than NaN. */
  public static final long NUMBERS =
      of(rank(Float.NEGATIVE_INFINITY), rank(Float.POSITIVE_INFINITY));

  /** No band, but an order to make one of just the value that a variable has. */
  public static final long PRESENT_VALUE = of(Integer.MAX_VALUE, Integer.MIN_VALUE);

  private Band() {}

  /** A NaN lies beyond the infinities. */
  public static int rank(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits ^ (bits >> 31 >>> 1);
  }

  /** Returns the rank of a field's value. */
  public static int rank(double value, boolean isFloat) {
    return isFloat ? rank((float) value) : (int) value;
  }

  public static long of(int lowest, int highest) {
    return (long) (highest - lowest) << Integer.SIZE | Integer.toUnsignedLong(lowest);
  }

  /** Returns 1 if a rank is outside a band, else 0. */
  public static long outside(long band, int rank) {
    return ((band >>> Integer.SIZE) - Integer.toUnsignedLong(rank - (int) band)) >>> 63;
  }

  /** Returns whether the rank of a float is that of a NaN. */
  public static boolean isNaN(int rank) {
    return outside(NUMBERS, rank) != 0;
  }

  /** Returns a band in the form that {@link #hasLeft} tests with one subtraction. */
  public static long quick(long band) {
    return band ^ (Long.MIN_VALUE | 1L << (Integer.SIZE - 1));
  }

  public static boolean hasLeft(long quickBand, int rank) {
    return rank - (int) quickBand > (int) (quickBand >> Integer.SIZE);
  }

  /** Returns the part of a band around a rank that lies on the same side of another's ends. */
  public static long narrow(long band, int rank, long other) {
    int lowest = (int) other;
    int highest = highest(other);
    int from = rank < lowest ? Integer.MIN_VALUE : rank > highest ? highest + 1 : lowest;
    int to = rank < lowest ? lowest - 1 : rank > highest ? Integer.MAX_VALUE : highest;
    return of(Math.max(from, (int) band), Math.min(to, highest(band)));
  }

  public static int lowest(long band) {
    return (int) band;
  }

  public static int highest(long band) {
    return (int) band + (int) (band >>> Integer.SIZE);
  }
}
