package dev.hfsm.oracle.reference;

/** What a listener can hear. The engine takes other paths for a signal that has no listener. */
public enum Hearing {
  INITED,
  ENTERED,
  EXITED,
  PAUSED,
  RESUMED,
  TRANSITED,
  DELIVERED,
  IGNORED,
  REFUSED,
  UPDATED,
  PHYSICS_UPDATED
}
