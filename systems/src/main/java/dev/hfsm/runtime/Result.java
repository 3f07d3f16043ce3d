package dev.hfsm.runtime;

/** What became of a request. */
public enum Result {
  /** It has run. */
  DONE,
  /** It was made from a callback and runs when the current step is complete, if it is possible. */
  DEFERRED,
  /** It changed nothing. {@link Listener#refused} tells why. */
  REFUSED
}
