package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.table.internal.Rows;

/** Splits a mask of rows by the current child of an FSM that is active in all of them. */
final class Walk {
  /** As a child: the FSM has no current one. It is the root's index, which is no child's. */
  static final int NO_CHILD = 0;

  private Walk() {}

  /** Returns the index of the current child in the lowest of some rows. */
  static int child(Executor x, StateNode fsm, long rows) {
    return Math.max(x.paths.records.child(Rows.first(x.page, rows), fsm.holding), NO_CHILD);
  }

  /** Returns the lowest of some rows, and the others that have the same innermost state. */
  static long endingIn(Executor x, int innermost, long rows) {
    long lowest = rows & -rows;
    return rows == lowest || x.plan.states[innermost].node.children.length > 0
        ? lowest
        : group(x, innermost, rows);
  }

  /** Returns the lowest of some rows, and the others that have the same child. */
  static long group(Executor x, int child, long rows) {
    long lowest = rows & -rows;
    return rows == lowest || child == NO_CHILD
        ? lowest
        : lowest | (rows & x.paths.members.of(child, x.page));
  }
}
