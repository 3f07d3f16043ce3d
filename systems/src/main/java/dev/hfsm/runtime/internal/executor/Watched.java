package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.table.internal.Rows;
import java.util.List;
import java.util.function.Consumer;

/** What a debugger follows in one crowd. All other rows keep their speed. */
public final class Watched {
  /** The row of which the observer hears, or {@link Cursor#NOBODY}. */
  public int row = Cursor.NOBODY;

  /**
   * Hears of each transition whose event and condition hold for the row, in the middle of the pass
   * and before the transition is judged.
   */
  public Consumer<TransitionNode> observer = transition -> {};

  /** The states whose entry inspectors must hear of for every row. */
  public List<StateNode> marked = List.of();

  /** Returns the watched row, if a page has it. */
  public long rowIn(int page) {
    return Rows.page(row) == page ? Rows.bit(row) : 0;
  }

  /** Returns the rows whose way to a state inspectors must hear of. */
  long singledOut(int page, StateNode destination) {
    for (int i = 0; i < marked.size(); i++) {
      if (marked.get(i).contains(destination)) {
        return -1;
      }
    }
    return rowIn(page);
  }
}
