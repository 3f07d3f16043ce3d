package dev.hfsm.runtime;

/** Why a request, a start, a queued push or a designation was refused. */
public enum Refusal {
  /** The entity is stopped, or stopping. */
  STOPPED,
  /** A start of an entity that is running. */
  RUNNING,
  /** The entity already holds a deferred request. */
  ANOTHER_DEFERRED,
  /** The hook was caused by a request that a hook of a state change had made. */
  CHAINED,
  /** The current child names the state in its {@code blocks}. */
  BLOCKED,
  /** A push of a state that is current or paused. */
  ON_STACK,
  /** The state is not active. */
  NOT_ACTIVE,
  /** The state is the root or a region, and this needs a child of an FSM. */
  NOT_IN_FSM,
  /** The state has been exited manually. */
  EXITED,
  /** The state has no current child. */
  NO_CURRENT_CHILD,
  /** The state is the entry state of its FSM. */
  ENTRY_STATE
}
