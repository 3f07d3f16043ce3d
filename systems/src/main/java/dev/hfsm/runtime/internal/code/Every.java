package dev.hfsm.runtime.internal.code;

import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.DoubleColumn;
import dev.hfsm.table.internal.Table;

/** {@code every}: holds in the frames in which a row's timer enters a new period. */
record Every(Crowd crowd, DoubleColumn enteredAt, double period) implements Check {
  @Override
  public boolean holds(int row) {
    Table table = crowd.table;
    double phase = table.dice.phase(row) + 1e-6;
    double timer = table.clocks.now(row) - enteredAt.get(row);
    double periods = Math.floor(timer / period + phase);
    table.sleep.wakeAt(row, enteredAt.get(row) + (periods + 1 - phase) * period);
    boolean due = periods != Math.floor((timer - crowd.context.delta(row)) / period + phase);
    if (due) {
      // It turns false in the next pass, which can uncover a later entry of an any list.
      table.sleep.wake(row);
    }
    return due;
  }
}
