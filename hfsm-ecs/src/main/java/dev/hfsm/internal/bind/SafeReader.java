package dev.hfsm.internal.bind;

import dev.hfsm.runtime.ThreadSafe;
import dev.hfsm.runtime.internal.FieldReader;

/** A field whose code the game has declared thread-safe. */
public record SafeReader(FieldReader code) implements FieldReader, ThreadSafe {
  @Override
  public double read(int entity, double absent) {
    return code.read(entity, absent);
  }
}
