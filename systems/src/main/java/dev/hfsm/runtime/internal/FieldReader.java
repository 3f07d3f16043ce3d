package dev.hfsm.runtime.internal;

/** Reads a field variable from the components of one world. It may throw, as the game's code. */
@FunctionalInterface
public interface FieldReader {
  /** Returns the present value, a bool as 1 or 0, or {@code absent} if the component is missing. */
  double read(int entity, double absent);

  /**
   * Returns whether it runs none of the game's code, so that any id may be read, and in vain. Two
   * such readers of one field in one world are equal.
   */
  default boolean isHarmless() {
    return false;
  }
}
