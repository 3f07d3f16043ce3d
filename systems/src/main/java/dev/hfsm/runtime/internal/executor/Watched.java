package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.Rows;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
  private StateNode[] marked = {};

  /** Hears what else happens to the row, with the name of the event that it is about, if any. */
  public BiConsumer<Happening, String> notes = (happening, event) -> {};

  /** Why the machine's files, as they were last saved, are not what runs. */
  public @Nullable String refusedReload;

  /** What no listener is told of. */
  public enum Happening {
    STOPPED,
    RESTORED,
    LOADED,
    DROPPED_WHILE_STOPPED,
    DROPPED_AS_UNDECLARED
  }

  public void mark(List<StateNode> states) {
    marked = states.toArray(StateNode[]::new);
  }

  public void note(int someRow, Happening happening, String event) {
    if (someRow == row && row != Cursor.NOBODY) {
      notes.accept(happening, event);
    }
  }

  /** Returns the watched row, if a page has it. */
  public long rowIn(int page) {
    return Rows.page(row) == page ? Rows.bit(row) : 0;
  }

  /** Returns the rows whose way to a state inspectors must hear of. */
  long singledOut(int page, StatePlan destination) {
    for (StateNode state : marked) {
      if (state.contains(destination.node)) {
        return -1;
      }
    }
    return rowIn(page);
  }
}
