package dev.hfsm.chart;

/** The order in which a pass visits the active states. */
public enum Priority {
  /** A parent's transitions win over its children's. */
  OUTER_FIRST,
  /** A child's transitions win over its parent's. */
  INNER_FIRST
}
