package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.State;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers the questions about a crowd that take more than one column. */
public final class Queries {
  private Queries() {}

  public static Status status(Table table, int row) {
    if (table.running.contains(row)) {
      return Status.RUNNING;
    }
    return table.fresh.contains(row)
        ? Status.NEW
        : table.faulted.contains(row) ? Status.FAULTED : Status.STOPPED;
  }

  public static @Nullable StateNode innermost(Table table, int row) {
    return table.paths.isActive(row, table.chart.root)
        ? table.paths.innermost(row, table.chart.root)
        : null;
  }

  public static List<State> active(Table table, int row) {
    List<State> active = new ArrayList<>();
    int index = 0;
    while (index < table.chart.states.length) {
      StateNode state = table.chart.states[index];
      boolean isActive = table.paths.isActive(row, state);
      if (isActive) {
        active.add(state);
      }
      index = isActive ? index + 1 : state.end;
    }
    return Collections.unmodifiableList(active);
  }

  /** Lists the paused states: those of the earliest push first, and within one push outer first. */
  public static List<State> paused(Table table, int row) {
    List<State> paused = new ArrayList<>();
    RowQueue entries = table.stacks.entries;
    for (int entry = entries.first(row); entry != RowQueue.END; entry = entries.next(row, entry)) {
      StateNode state = table.chart.states[entries.state.get(entry)];
      int position = paused.size();
      while (position > 0
          && paused.get(position - 1) instanceof StateNode before
          && (state.contains(before) || (!state.isInFsm() && state.holder().contains(before)))) {
        position--;
      }
      paused.add(position, state);
    }
    return Collections.unmodifiableList(paused);
  }

  public static float timeIn(Table table, int row, StateNode state) {
    if (table.paths.isActive(row, state)) {
      return (float) table.paths.timer(row, state);
    }
    int entry = table.stacks.entryOf(row, state);
    return entry == RowQueue.END ? 0 : (float) table.stacks.timers.get(entry);
  }

  public static int count(Table table, StateNode state) {
    int count = table.paths.members.count(state);
    for (int row = table.leaving.next(0); row != RowSet.END; row = table.leaving.next(row + 1)) {
      count -= table.paths.isActive(row, state) ? 1 : 0;
    }
    return count;
  }

  /** Returns the rows of a page whose entities have a tag. */
  public static long tagged(Crowd crowd, Tag tag, int page) {
    return crowd.alive(crowd.plan.statesWith(tag), page) & ~crowd.table.leaving.word(page);
  }

  public static int count(Crowd[] crowds, Tag tag) {
    int count = 0;
    for (Crowd crowd : crowds) {
      int pages = crowd.plan.statesWith(tag).length == 0 ? 0 : crowd.table.pages();
      for (int page = 0; page < pages; page++) {
        count += Long.bitCount(tagged(crowd, tag, page));
      }
    }
    return count;
  }
}
