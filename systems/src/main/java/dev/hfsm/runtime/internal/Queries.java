package dev.hfsm.runtime.internal;

import dev.hfsm.chart.State;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Status;
import dev.hfsm.table.internal.RowList;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Answers the questions about a crowd that take more than one column. */
public final class Queries {
  /** Spare lists; a walk may start another. */
  private final ArrayDeque<RowList> lists = new ArrayDeque<>();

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
    return entry == RowQueue.END ? 0 : (float) table.stacks.activations.timer.get(entry);
  }

  public static int count(Table table, StateNode state) {
    RowSet members = table.paths.members(state);
    int count = members.size();
    for (int row = table.leaving.next(0); row != RowSet.END; row = table.leaving.next(row + 1)) {
      count -= members.contains(row) ? 1 : 0;
    }
    return count;
  }

  /** Visits the entities that are in a state at the call, and still are at their turn. */
  public void forEach(Table table, StateNode state, IntConsumer visitor) {
    RowList list = lists.isEmpty() ? new RowList() : lists.pop();
    RowSet members = table.paths.members(state);
    members.list(members, table.leaving, list);
    try {
      for (int i = 0; i < list.size; i++) {
        int row = list.rows[i];
        if (members.contains(row) && !table.leaving.contains(row)) {
          visitor.accept(table.entities.get(row));
        }
      }
    } finally {
      lists.push(list);
    }
  }

  /**
   * Evaluates an expression for an entity without changing it, for scenarios. What the game's code
   * throws goes to the caller.
   *
   * @param transition the state's transition that the expression is a part of, if it is
   */
  public static @Nullable Object evaluate(
      Engine engine, int entity, Expr expr, StateNode state, @Nullable TransitionNode transition) {
    Crowd crowd = engine.crowdOf(entity);
    int row = engine.directory.rowOf(entity);
    return crowd.inspection.<@Nullable Object>asPass(
        () -> {
          crowd.context.row = row;
          crowd.context.at(state, Activity.WHEN);
          return crowd.program.compile(expr, state, transition).apply(row);
        });
  }
}
