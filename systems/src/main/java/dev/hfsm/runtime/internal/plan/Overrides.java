package dev.hfsm.runtime.internal.plan;

import java.util.Arrays;

/** Finds out which methods of an interface the game's class leaves at their empty default. */
public final class Overrides {
  private Overrides() {}

  public static <T> boolean has(Class<? extends T> implementation, Class<T> type, String method) {
    return Arrays.stream(implementation.getMethods())
        .anyMatch(each -> each.getName().equals(method) && each.getDeclaringClass() != type);
  }
}
