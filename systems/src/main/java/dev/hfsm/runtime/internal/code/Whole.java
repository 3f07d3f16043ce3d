package dev.hfsm.runtime.internal.code;

/** A compiled expression that gives an int or an entity. */
@FunctionalInterface
interface Whole {
  int of(int row);
}
