package dev.hfsm.world;

import java.util.function.Supplier;

/** Makes worlds whose blocks are so small that threads share out a test's crowd. */
public final class SmallBlocks {
  private static final String PROPERTY = "hfsm.block";

  private SmallBlocks() {}

  public static <T> T of(int seats, Supplier<T> worldMaker) {
    System.setProperty(PROPERTY, Integer.toString(seats));
    try {
      return worldMaker.get();
    } finally {
      System.clearProperty(PROPERTY);
    }
  }
}
