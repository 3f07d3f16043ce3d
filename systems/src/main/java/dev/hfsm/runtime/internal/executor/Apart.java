package dev.hfsm.runtime.internal.executor;

/**
 * A large part of a frame, behind a call that the JIT cannot see through. Otherwise it compiles the
 * whole frame into a few methods, each of which takes it seconds, while the game runs slow code.
 * All parts share one call site, which so has too many targets to be inlined.
 */
final class Apart {
  /** What the part does for some rows of the executor's page. */
  interface Work {
    void run(Executor x, long rows);
  }

  private final Work work;

  Apart(Work work) {
    this.work = work;
  }

  void run(Executor x, long rows) {
    work.run(x, rows);
  }

  /**
   * A part that needs one more thing to work on.
   *
   * @param <T> that thing
   */
  static final class With<T> {
    interface WorkOn<T> {
      void run(Executor x, T subject, long rows);
    }

    private final WorkOn<T> work;

    With(WorkOn<T> work) {
      this.work = work;
    }

    void run(Executor x, T subject, long rows) {
      work.run(x, subject, rows);
    }
  }
}
