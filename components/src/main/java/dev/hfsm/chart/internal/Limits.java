package dev.hfsm.chart.internal;

/** The sizes that the engine's storage relies on. The checker refuses a chart beyond them. */
public final class Limits {
  /** States in a chart, and labels in a state: their indices are stored as shorts. */
  public static final int STATES = 30_000;

  /** Levels of states below the root: entering and exiting recurse. */
  public static final int DEPTH = 128;

  /** Levels of an expression: evaluating recurses. */
  public static final int EXPRESSION_DEPTH = 200;

  /** Queued events, raised events or queued pushes of one entity. */
  public static final int QUEUE_LENGTH = 10_000;

  /** Rounds in which an entity's deferred work must settle. */
  public static final int ROUNDS = 100;

  /** Frames between an entity's turns. */
  public static final int INTERVAL = 60;

  private Limits() {}
}
