package dev.hfsm.runtime.internal.code;

import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.RowList;

/** A compiled action, for one row or for a list of them. */
@FunctionalInterface
public interface Step {
  void run(int row);

  /** Runs for each row, and faults those for which it throws. */
  default void runAll(Crowd crowd, RowList list) {
    for (int i = 0; i < list.size; i++) {
      int row = list.rows[i];
      crowd.context.row = row;
      try {
        run(row);
      } catch (Throwable cause) {
        crowd.fault(row, cause);
      }
    }
  }

  /** Does as {@link #runAll}, but batch code gets all the rows in one call. */
  default void sweep(Crowd crowd, RowList list) {
    runAll(crowd, list);
  }

  static void runEach(Step[] steps, int row) {
    for (Step step : steps) {
      step.run(row);
    }
  }
}
