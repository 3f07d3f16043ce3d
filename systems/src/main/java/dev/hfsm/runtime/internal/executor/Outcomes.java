package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Test;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/** Whether states have succeeded or failed. */
public final class Outcomes {
  private Outcomes() {}

  /** Gives an active or paused state an outcome, unless it has one or has been left. */
  public static void conclude(Table table, int row, StateNode state, boolean success) {
    int entry = table.stacks.entryOf(row, state);
    if (entry != RowQueue.END) {
      conclude(table.stacks.activations, entry, success);
    } else if (table.paths.isActive(row, state)) {
      conclude(table.paths.activations(state), row, success);
      table.sleep.wake(row);
    }
  }

  private static void conclude(Activations activations, int at, boolean success) {
    if (activations.outcome(at) == Activations.NO_OUTCOME && !activations.exited.contains(at)) {
      activations.setOutcome(at, success ? Activations.SUCCESS : Activations.FAILURE);
    }
  }

  /** Returns those of some rows in which a state has succeeded, or those in which it has failed. */
  static long having(Executor x, StatePlan state, long rows, boolean success) {
    Activations slot = x.paths.activations(state.node);
    long having = 0;
    long open = rows;
    for (long rest = slot.mayHaveOutcomes() ? rows : 0; rest != 0; rest &= rest - 1) {
      int outcome = slot.outcome(Rows.first(x.page, rest));
      if (outcome != Activations.NO_OUTCOME) {
        open ^= rest & -rest;
        having |= (outcome == Activations.SUCCESS) == success ? rest & -rest : 0;
      }
    }
    long failing = holding(x, state, state.script.failWhen, open);
    open &= ~failing & x.live;
    if (!success && !state.node.parallel) {
      return having | failing;
    }
    long succeeding = holding(x, state, state.script.succeedWhen, open);
    open &= ~succeeding & x.live & ~slot.exited.word(x.page);
    having |= success ? succeeding : failing;
    return state.node.parallel && open != 0 ? having | inRegions(x, state, open, success) : having;
  }

  private static long holding(Executor x, StatePlan state, @Nullable Test condition, long rows) {
    if (condition == null || rows == 0) {
      return 0;
    }
    int caller = x.callingState;
    int activity = x.activity;
    x.at(state.index, Activity.OUTCOME);
    long holding = Tests.filter(x, condition, rows);
    x.callingState = caller;
    x.activity = activity;
    return holding;
  }

  /** A parallel state has failed if any region has, and succeeded if every region has. */
  private static long inRegions(Executor x, StatePlan state, long rows, boolean success) {
    long undecided = rows;
    for (StateNode region : state.node.children) {
      long asked = undecided & x.live & x.paths.members.of(region.index, x.page);
      long having = asked == 0 ? 0 : having(x, x.plan.of(region), asked, success);
      undecided = success ? having : undecided & ~having;
    }
    return success ? undecided : rows & ~undecided;
  }

  static boolean hasReached(Executor x, StateNode exitState, int row) {
    if (exitState.isRoot()) {
      return false;
    }
    StateNode fsm = exitState.holder();
    return x.paths.isAlive(row, fsm)
        && x.paths.hasFinished(row, fsm)
        && x.paths.activations(fsm).exitTaken.get(row) == exitState.index;
  }
}
