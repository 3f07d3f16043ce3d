package dev.hfsm.chart;

/** What happens inside a state when it resumes. */
public enum Resume {
  /** What was paused with it resumes too. */
  CONTINUE,
  /** What was paused with it is exited, and it enters its children as if it had no history. */
  RESTART
}
