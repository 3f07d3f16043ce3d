package dev.hfsm.chart;

/** How an FSM picks the child to enter when neither a target nor history decides. */
public enum Selection {
  /** Its entry state. */
  ENTRY,
  /** At random, in proportion to the children's weights. */
  RANDOM,
  /** The first child of the highest weight. */
  BEST
}
