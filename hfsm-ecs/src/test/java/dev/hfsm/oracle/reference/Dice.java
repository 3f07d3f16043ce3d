package dev.hfsm.oracle.reference;

/** An entity's stream of random numbers. */
final class Dice {
  private static final long GOLDEN = 0x9e3779b97f4a7c15L;

  private long seed;
  private long draws;

  void seed(long value) {
    seed = value;
    draws = 0;
  }

  long draw() {
    return mix(mix(seed) + GOLDEN * ++draws);
  }

  float between(float min, float max) {
    return min + unit(draw()) * (max - min);
  }

  /** Returns the number from 0 up to 1 that spreads {@code every} and {@code interval}. */
  double phase() {
    return ((seed * GOLDEN) >>> 11) / 0x1p53;
  }

  /** Returns where one {@code after(min, max)} of a transition lies between its bounds. */
  static float share(long luck, Arc arc, int call) {
    return unit(mix(luck + GOLDEN * (((arc.position * 2L + (arc.any ? 1 : 0)) << 16) + call)));
  }

  static float unit(long bits) {
    return (bits >>> 40) / 0x1p24f;
  }

  private static long mix(long z) {
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }
}
