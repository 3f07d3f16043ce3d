package dev.hfsm.internal.check;

/** The kinds of place where code stands, which decide what it may use. */
enum Site {
  POLLED_WHEN,
  EVENT_WHEN,
  /** A hook, the actions of a polled transition, or the arguments of a behaviour or task. */
  ACTION,
  EVENT_ACTION,
  HANDLER,
  LABEL,
  /** Inside an {@code if} that is a step of a label. */
  LABEL_BRANCH,
  /** A command from outside, which stands in for the game and so may set a field variable. */
  COMMAND,
  /** {@code succeedWhen} or {@code failWhen}. */
  OUTCOME,
  /** What is worked out when the machine is built. */
  CONSTANT,
  /** {@code waitUntil}, {@code leaveWhen} or {@code weight}. */
  QUERY;

  boolean isWhen() {
    return this == POLLED_WHEN || this == EVENT_WHEN;
  }

  boolean hasPayload() {
    return this == EVENT_WHEN || this == EVENT_ACTION || this == HANDLER;
  }

  boolean mayDraw() {
    return !isWhen() && this != QUERY && this != OUTCOME;
  }
}
