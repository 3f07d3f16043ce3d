package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.Rows;

/** Pauses and resumes states, for the row that is changing alone. */
final class Pausing {
  private static final Apart.With<StateNode> PAUSE =
      new Apart.With<>((x, state, rows) -> pauseTree(x, state));
  private static final Apart.With<StateNode> RESUME =
      new Apart.With<>((x, state, rows) -> restoreTree(x, state, true));

  private Pausing() {}

  /** Pauses an FSM's current child with its descendants, which leaves the FSM without one. */
  static void pause(Executor x, StateNode child) {
    PAUSE.run(x, child, Rows.bit(x.row));
    x.paths.forget(x.row, child.holder());
  }

  private static void pauseTree(Executor x, StateNode state) {
    int row = x.row;
    if (!x.paths.isExited(row, state)) {
      if (state.parallel) {
        for (int region = state.children.length - 1; region >= 0; region--) {
          if (x.paths.isActive(row, state.children[region])) {
            pauseTree(x, state.children[region]);
          }
        }
      }
      StateNode current = x.paths.current(row, state);
      if (current != null) {
        pauseTree(x, current);
      }
      StatePlan plan = x.plan.of(state);
      Hooks.run(x, plan, Hook.PAUSE);
      Actions.run(x, plan.stowing, Rows.bit(row));
    }
    x.table.stacks.stow(row, state);
  }

  /** Makes a paused child current again, with its descendants. */
  static void resume(Executor x, StateNode child) {
    x.paths.setCurrent(x.row, child);
    RESUME.run(x, child, Rows.bit(x.row));
  }

  /** Makes a paused state and its descendants active without any hook, to be exited. */
  static void restoreSilently(Executor x, StateNode state) {
    restoreTree(x, state, false);
  }

  private static void restoreTree(Executor x, StateNode state, boolean resumed) {
    int row = x.row;
    x.table.stacks.unstow(row, state);
    if (x.paths.isExited(row, state)) {
      return;
    }
    if (!resumed) {
      reopen(x, state);
      restoreInside(x, state, false);
      return;
    }
    Hooks.prepare(x, x.plan.of(state), Hook.RESUME);
    Hooks.run(x, x.plan.of(state), Hook.RESUME);
    // A row that a hook has removed exits all its states later, in their order.
    if (state.spec.restartsOnResume() && x.isLive(row) && !hasFinished(x, state)) {
      startOver(x, state);
    } else {
      restoreInside(x, state, true);
      Mending.fill(x, state);
    }
  }

  /** Gives a paused state what its exit hook must find. */
  static void reopen(Executor x, StateNode state) {
    StatePlan plan = x.plan.of(state);
    x.setExiting(true, Rows.bit(x.row));
    try {
      Actions.run(x, plan.reopening, plan, Activity.EXIT, Rows.bit(x.row));
    } finally {
      x.setExiting(false, Rows.bit(x.row));
    }
  }

  private static void restoreInside(Executor x, StateNode state, boolean resumed) {
    if (state.parallel) {
      for (StateNode region : state.children) {
        if (x.table.stacks.isPaused(x.row, region)) {
          restoreTree(x, region, resumed);
        }
      }
    }
    StateNode current = x.paths.current(x.row, state);
    if (current != null) {
      restoreTree(x, current, resumed);
    }
  }

  /** Asks of a state whose regions are still paused. */
  private static boolean hasFinished(Executor x, StateNode state) {
    if (!state.parallel) {
      return x.paths.hasFinished(x.row, state);
    }
    for (StateNode region : state.children) {
      if (!hasFinished(x, region)) {
        return false;
      }
    }
    return true;
  }

  /** Exits what is inside a state that has just resumed, and enters it afresh. */
  private static void startOver(Executor x, StateNode state) {
    int cause = x.cause;
    int other = x.other;
    restoreInside(x, state, false);
    x.cause(Cause.ENDED, null);
    Leaving.exitInside(x, state);
    x.cause = Cause.BEGAN.ordinal();
    x.other = other;
    Entering.enterChildren(x, state, state, ChartSpec.NONE, History.NONE, 0);
    x.cause = cause;
  }
}
