package dev.hfsm.runtime.internal.loops;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds <em>twins</em>: objects of one lambda that have captured the same, and so do the same. A
 * game that binds each of its machines in one method makes them, and the JIT does far better with
 * one constant than with a dozen objects.
 */
public final class Lambdas {
  /** How deep lambdas that are captured by lambdas are looked into. */
  private static final int DEPTH = 3;

  private Lambdas() {}

  /** Is equal only for one object, whatever the game's {@code equals} says. */
  private record Same(@Nullable Object object) {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
      return other instanceof Same same && same.object == object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }

  /** Returns what is equal for some code and its twins, and for nothing else. */
  public static Object keyOf(Object code) {
    return keyOf(code, DEPTH);
  }

  private static Object keyOf(@Nullable Object code, int depth) {
    if (code == null || depth == 0 || !isOfALambda(code.getClass())) {
      return new Same(code);
    }
    List<Object> key = new ArrayList<>(List.of(code.getClass()));
    try {
      for (Field capture : code.getClass().getDeclaredFields()) {
        if (!Modifier.isFinal(capture.getModifiers())) {
          return new Same(code);
        }
        capture.setAccessible(true);
        Object value = capture.get(code);
        key.add(capture.getType().isPrimitive() ? value : keyOf(value, depth - 1));
      }
      return key;
    } catch (IllegalAccessException | RuntimeException inAClosedModule) {
      return new Same(code);
    }
  }

  private static boolean isOfALambda(Class<?> type) {
    return type.isSynthetic() && type.getSuperclass() == Object.class;
  }
}
