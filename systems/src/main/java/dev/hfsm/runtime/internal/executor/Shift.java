package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;

/** The rows that one walk of an update phase is for. */
public final class Shift {
  /** Whether it is for the hooks that any thread may run, or for the others. */
  public final boolean shared;

  Hook hook = Hook.UPDATE;
  private Updates.Due due = Updates.Due.ALL;

  public Shift(boolean shared) {
    this.shared = shared;
  }

  public void begin(Hook some, Updates.Due whose) {
    hook = some;
    due = whose;
  }

  boolean includes(Crowd crowd) {
    Code.Sweep plan = crowd.code.sweep(hook);
    return crowd.inPhase && !plan.batched() && (!shared || plan.shared());
  }

  /** Returns its rows in a page of a crowd that it includes. */
  long rowsOf(Crowd crowd, Code.Sweep plan, int page) {
    long rows = Updates.rowsDue(crowd, page, due);
    if (!plan.shared()) {
      return rows;
    }
    long bound = crowd.active(plan.alone(), page);
    return rows & (shared ? ~bound : bound);
  }
}
