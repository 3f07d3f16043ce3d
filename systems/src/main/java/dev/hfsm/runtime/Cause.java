package dev.hfsm.runtime;

/** How a hook came to run. */
public enum Cause {
  /** No state is changing: an update, a handler or a condition. */
  NONE,
  /** The state is entered by a start, a transition or {@code goTo}. */
  BEGAN,
  /** The state is entered or paused by a push. */
  PUSHED,
  /** The state is exited by anything but a pop, or resumed by {@code end}. */
  ENDED,
  /** The state is exited or resumed by a pop. */
  POPPED
}
