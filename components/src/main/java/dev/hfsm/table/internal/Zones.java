package dev.hfsm.table.internal;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;

/** The stretches of finite floats that lie strictly between some thresholds, numbered from 1. */
public final class Zones {
  /** The zone that no value is inside. */
  static final int NONE = 0;

  private final FloatArrayList bounds =
      FloatArrayList.of(Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);

  /** By zone, how many ranks it has in the high half and its lowest in the low half: one read. */
  private long[] spans = measure();

  Zones() {}

  /** Returns an int that orders as the float does. A NaN lies beyond the infinities. */
  public static int rank(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits ^ (bits >> 31 >>> 1);
  }

  /** Returns 1 if a value is among so many ints from the lowest on, else 0. It has no branch. */
  public static long among(int value, int lowest, long count) {
    return (Integer.toUnsignedLong(value - lowest) - count) >>> 63;
  }

  int count() {
    return spans.length - 1;
  }

  /** Adds a finite threshold. */
  void split(float threshold) {
    int place = Arrays.binarySearch(bounds.elements(), 0, bounds.size(), threshold + 0f);
    if (place < 0) {
      bounds.add(-place - 1, threshold + 0f);
      spans = measure();
    }
  }

  private long[] measure() {
    long[] measured = new long[bounds.size()];
    for (int zone = 1; zone < measured.length; zone++) {
      int lowest = rank(Math.nextUp(bounds.getFloat(zone - 1)));
      long count = rank(Math.nextDown(bounds.getFloat(zone))) + 1L - lowest;
      measured[zone] = count << Integer.SIZE | Integer.toUnsignedLong(lowest);
    }
    return measured;
  }

  /** Returns 1 if a value is inside a zone, else 0. */
  long inside(int zone, float value) {
    long span = spans[zone];
    return among(rank(value), (int) span, span >>> Integer.SIZE);
  }

  /** Returns the zone of a value; a threshold, an infinity and a NaN have {@link #NONE}. */
  int of(float value) {
    long rank = rank(value);
    int zone = 1;
    for (int left = count(); left > 1; left -= left / 2) {
      // A binary search in arithmetic, since its branches would be coin tosses.
      zone += (left / 2) & (int) ~((rank - (int) spans[zone + left / 2]) >> 63);
    }
    return zone * (int) inside(zone, value);
  }
}
