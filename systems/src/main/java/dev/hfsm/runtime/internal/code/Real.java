package dev.hfsm.runtime.internal.code;

/** A compiled expression that gives a float. */
@FunctionalInterface
public interface Real {
  float of(int row);
}
