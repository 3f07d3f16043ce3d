package dev.hfsm;

/** A list of transitions that is being written. Each method adds one at its end. */
public sealed interface Transitions permits StateBuilder, TransitionBuilder, TransitionList {
  /** Adds a transition to a state, named by its absolute path or by the end of its path. */
  TransitionBuilder to(String state);

  /** Adds a transition that pauses the current child and enters a state. */
  TransitionBuilder push(String state);

  /** Adds a transition that exits its source and resumes the state beneath it. */
  TransitionBuilder pop();
}
