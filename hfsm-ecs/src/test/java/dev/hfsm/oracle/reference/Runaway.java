package dev.hfsm.oracle.reference;

/** Ends a script whose chart fills a queue faster than it drains, which would take minutes. */
public final class Runaway extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUEUE = 150;

  private Runaway() {}

  static void check(int queueLength) {
    if (queueLength > LONGEST_QUEUE) {
      throw new Runaway();
    }
  }
}
