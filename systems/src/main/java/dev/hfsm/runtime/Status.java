package dev.hfsm.runtime;

/** Where an entity is in its life. Apart from this it may be deactivated. */
public enum Status {
  /** Added, and not started yet. */
  NEW,
  /** Started, with active states. */
  RUNNING,
  /** Stopped by a request, or because its root FSM finished. */
  STOPPED,
  /** Stopped because a callback threw. A restart revives it. */
  FAULTED
}
