package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;

/** Keeps the transitions that a {@code leaveWhen} holds back. An entry's detail is its pass. */
public final class Holds {
  private Holds() {}

  /** Returns those of some rows in which every state that a transition would exit lets it go. */
  static long mayGo(Executor x, TransitionPlan transition, long rows) {
    return transition.mayBeHeld ? mayLeaveInside(x, transition.node.scope, rows) : rows;
  }

  private static long mayLeaveInside(Executor x, StateNode state, long rows) {
    long free = rows;
    if (state.parallel) {
      for (StateNode region : state.children) {
        free = mayLeave(x, x.plan.of(region), free);
      }
      return free;
    }
    for (long rest = state.children.length == 0 ? 0 : rows; rest != 0; ) {
      int child = Walk.child(x, state, rest);
      long group = Walk.group(x, child, rest);
      rest ^= group;
      if (child != Walk.NO_CHILD) {
        free ^= group ^ mayLeave(x, x.plan.states[child], group);
      }
    }
    return free;
  }

  private static long mayLeave(Executor x, StatePlan state, long rows) {
    long asked = rows & x.paths.alive(state.node, x.page);
    long willing = asked;
    if (asked != 0 && state.script.leaveWhen != null) {
      x.at(state.index, Activity.LEAVE_WHEN);
      willing = Tests.filter(x, state.script.leaveWhen, asked);
    }
    return (rows ^ asked) | mayLeaveInside(x, state.node, willing);
  }

  /** Returns those of some rows that hold a transition. None of them sleeps. */
  static long holding(Executor x, TransitionPlan transition, long rows) {
    long holding = 0;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      if (entryOf(x.table, Rows.first(x.page, rest), transition.node) != RowQueue.END) {
        holding |= rest & -rest;
      }
    }
    x.pass.restless |= holding;
    return holding;
  }

  /**
   * Holds a transition in place of those that it overlaps, unless this pass has held one of them.
   */
  static void hold(Executor x, int row, TransitionPlan transition) {
    RowQueue held = x.table.held;
    TransitionNode node = transition.node;
    for (int entry = held.first(row); entry != RowQueue.END; entry = held.next(row, entry)) {
      if (overlaps(x.table, entry, node) && held.detail.get(entry) == x.pass.serial) {
        return;
      }
    }
    int entry = held.first(row);
    while (entry != RowQueue.END) {
      entry = overlaps(x.table, entry, node) ? held.remove(row, entry) : held.next(row, entry);
    }
    boolean onEvent = transition.event != ChartSpec.NONE;
    held.append(
        row,
        node.index,
        Changes.sourceOf(x.table, row, node).index,
        x.pass.serial,
        onEvent ? x.cargo.payload(row) : 0,
        onEvent ? x.cargo.message(row) : null);
    x.table.sleep.wake(row);
    x.pass.restless |= Rows.bit(row);
  }

  private static boolean overlaps(Table table, int entry, TransitionNode transition) {
    return table.chart.transitions[table.held.what.get(entry)].overlaps(transition);
  }

  /** Returns the entry that holds a transition for its present source, or {@link RowQueue#END}. */
  public static int entryOf(Table table, int row, TransitionNode transition) {
    RowQueue held = table.held;
    int entry = held.first(row);
    while (entry != RowQueue.END
        && !(held.what.get(entry) == transition.index
            && held.state.get(entry) == Changes.sourceOf(table, row, transition).index)) {
      entry = held.next(row, entry);
    }
    return entry;
  }

  static void dropFrom(Table table, int row, int source) {
    RowQueue held = table.held;
    int entry = held.first(row);
    while (entry != RowQueue.END) {
      entry = held.state.get(entry) == source ? held.remove(row, entry) : held.next(row, entry);
    }
  }
}
