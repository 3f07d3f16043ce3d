package dev.hfsm.oracle.reference;

/** Which signals have a listener. The engine takes other paths for those that have none. */
public enum Hearing {
  NOTHING,
  CHANGES,
  EVERYTHING
}
