package dev.hfsm.bench.world;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/** Gives every contender the heap of a game that has been running. */
public final class Heap {
  private static final int COLLECTIONS = 2;

  /** Small enough for the young generation. */
  private static final int CHUNK = 1 << 16;

  @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the garbage.
  private static volatile byte[] garbage = {};

  private Heap() {}

  /**
   * Makes garbage until the collector has moved the crowd. Otherwise it would have moved whichever
   * part happened to exist at its last run, and a frame's time would depend on that accident.
   */
  public static void settle() {
    long end = collections() + COLLECTIONS;
    while (collections() < end) {
      garbage = new byte[CHUNK];
    }
  }

  private static long collections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
  }
}
