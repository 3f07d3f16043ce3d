package dev.hfsm.chart;

/** The type of a state. */
public enum StateType {
  /** At most one of its children is current. */
  NORMAL,
  /** Is entered and exited at once, and finishes its FSM. */
  EXIT,
  /** All its children are active together. */
  PARALLEL,
  /** Evaluates its polled transitions as soon as it has been entered. */
  CHOICE,
  /** Its children follow each other for as long as they succeed. */
  SEQUENCE,
  /** Its children follow each other for as long as they fail. */
  FALLBACK
}
