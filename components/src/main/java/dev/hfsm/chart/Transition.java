package dev.hfsm.chart;

import org.jspecify.annotations.Nullable;

/** A transition of a chart. No method allocates. */
public interface Transition {
  /** Returns the state in whose list it stands. */
  State state();

  /** Returns whether that list is the state's {@code any} list. */
  boolean isAny();

  /** Returns whether it goes to its target, pushes it, pops or finishes. */
  Kind kind();

  /** Returns the target, or null if its kind has none. */
  @Nullable State target();

  /** Returns the event, or null if the transition is polled. */
  @Nullable Event event();

  /** Returns the comment, or empty text. */
  String comment();

  /** What a transition does with the current child of its scope. */
  enum Kind {
    /** Exits it and enters the target. */
    TO,
    /** Pauses it and enters the target. */
    PUSH,
    /** Exits it and resumes the state beneath it. */
    POP,
    /** Finishes a sequence or fallback with success. Only listeners see this kind. */
    SUCCEED,
    /** Finishes a sequence or fallback with failure. Only listeners see this kind. */
    FAIL
  }
}
