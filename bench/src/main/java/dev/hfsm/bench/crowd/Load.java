package dev.hfsm.bench.crowd;

import java.util.Locale;

/** How much happens to a crowd. */
public enum Load {
  /** Everyone senses in every frame. */
  BUSY,
  /** Sensing is spread over 100 frames. */
  CALM,
  /** No writes, and a machine of two states that waits for the player. */
  ASLEEP;

  /** Finds a load by its name in lower case. */
  public static Load named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }
}
