package dev.hfsm.chart;

/** What an FSM enters when its state is entered with no deeper target. */
public enum History {
  /** Its entry state. */
  NONE,
  /** The remembered child, which then follows its own setting. */
  SHALLOW,
  /** The remembered children all the way down. */
  DEEP
}
