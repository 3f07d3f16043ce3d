package dev.hfsm.runtime.internal.plan;

/** What a kind of operation or expression touches. Every kind states it, so none has a default. */
public enum Reach {
  /** Only its own row. */
  ROW(true, true),
  /** Parts of the table that pages share. */
  TABLE(true, false),
  /** Its own row and the calling state, or code of the game's that may be declared thread-safe. */
  CALLER(false, true),
  /** Anything. */
  WORLD(false, false);

  /** Whether it has a bulk form: it can run for many rows that are between two states. */
  final boolean bulk;

  final boolean anyThread;

  Reach(boolean bulk, boolean anyThread) {
    this.bulk = bulk;
    this.anyThread = anyThread;
  }
}
