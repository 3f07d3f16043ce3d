package dev.hfsm.runtime.internal.saved;

import org.jspecify.annotations.Nullable;

/** Takes the values of a row, in the order of the save format. */
public interface Sink {
  /** Takes a whole number without a sign, which is usually small. */
  void count(long value);

  void fixed32(int bits);

  void fixed64(long bits);

  /** Takes a name or other text. Null stands for none, and so ends a list. */
  void text(@Nullable String text);

  /** Takes the value of an {@code entity} variable. */
  void entity(int entity);

  /** Takes a message, which may be a push's ticket, or the value of an {@code object} variable. */
  void object(@Nullable Object value, String kind, String name);

  void random(long seed, long draws);

  /** Returns whether the row stays in memory, with its {@code transient} variables and tickets. */
  boolean staysInMemory();

  default void flag(boolean value) {
    count(value ? 1 : 0);
  }

  default void real(float value) {
    fixed32(Float.floatToIntBits(value));
  }

  default void seconds(double value) {
    fixed64(Double.doubleToLongBits(value));
  }
}
