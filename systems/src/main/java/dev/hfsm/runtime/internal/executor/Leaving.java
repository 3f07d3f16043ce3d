package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.Rows;
import org.jspecify.annotations.Nullable;

/** Exits states, and finishes FSMs. What takes no mask is for the row that is changing alone. */
final class Leaving {
  private Leaving() {}

  /** Exits an active state, after all that is inside it. */
  static void exit(Executor x, StatePlan state, long rows) {
    StateNode node = state.node;
    long unclosed = x.alone && x.paths.isExited(x.row, node) ? 0 : rows;
    if (unclosed != 0) {
      close(x, state, unclosed);
    }
    vacate(x, state, rows);
  }

  /** Takes rows out of a state, without a hook. */
  static void vacate(Executor x, StatePlan state, long rows) {
    StateNode node = state.node;
    x.paths.members.remove(node, x.page, rows);
    if (node.isInFsm()) {
      x.paths.children(node.holder()).setAll(x.page, rows, -node.index);
    }
    Actions.run(x, state.vacating, rows);
  }

  static void exitManually(Executor x, StateNode state) {
    close(x, x.plan.of(state), Rows.bit(x.row));
    x.paths.markExited(x.row, state);
  }

  private static void close(Executor x, StatePlan state, long rows) {
    if (state.node.children.length > 0) {
      exitInside(x, state.node, rows);
    }
    if (!x.alone) {
      runExit(x, state, rows);
      return;
    }
    x.setExiting(true, rows);
    try {
      runExit(x, state, rows);
    } finally {
      x.setExiting(false, rows);
    }
  }

  private static void runExit(Executor x, StatePlan state, long rows) {
    Hooks.run(x, state, Hook.EXIT, rows);
    Actions.run(x, state.closing, rows);
  }

  static void exitInside(Executor x, StateNode state, long rows) {
    if (state.parallel) {
      for (int region = state.children.length - 1; region >= 0; region--) {
        // An exit state, or a change of the machine, leaves regions that have not been entered.
        if (x.paths.isActive(x.row, state.children[region])) {
          exit(x, x.plan.of(state.children[region]), rows);
        }
      }
      return;
    }
    exitCurrent(x, state, rows);
    if (x.alone) {
      exitStack(x, state, null);
    }
  }

  /** Exits an FSM's current child, in the rows that have one. */
  static void exitCurrent(Executor x, StateNode fsm, long rows) {
    for (long rest = rows; rest != 0; ) {
      int child = Walk.child(x, fsm, rest);
      long group = Walk.group(x, child, rest);
      rest ^= group;
      if (child != Walk.NO_CHILD) {
        exit(x, x.plan.states[child], group);
      }
    }
  }

  /** Exits the paused children of an FSM with no current child, from the top down to the last. */
  static void exitStack(Executor x, StateNode fsm, @Nullable StateNode last) {
    int row = x.row;
    for (StateNode top = x.table.stacks.top(row, fsm);
        top != null;
        top = top == last ? null : x.table.stacks.top(row, fsm)) {
      x.paths.setCurrent(row, top);
      Pausing.restoreSilently(x, top);
      exit(x, x.plan.of(top), Rows.bit(row));
    }
  }

  /** Does what follows the enter hook of an exit state. */
  static void exitAndFinish(Executor x, StatePlan exitState) {
    StateNode node = exitState.node;
    int entering = x.cause;
    x.cause = Cause.ENDED.ordinal();
    exit(x, exitState, Rows.bit(x.row));
    finish(x, node.holder(), node, null, !node.spec.fails(), node.index);
    x.cause = entering;
  }

  /** Finishes an FSM whose current child has been exited, through an exit state or none. */
  static void finish(
      Executor x,
      StateNode fsm,
      @Nullable StateNode from,
      @Nullable TransitionNode transition,
      boolean success,
      int exitTaken) {
    int row = x.row;
    exitStack(x, fsm, null);
    x.paths.setFinished(row, fsm);
    x.paths.activations(fsm).exitTaken.set(row, exitTaken);
    Outcomes.conclude(x.table, row, fsm, success);
    Signals.transited(x, Rows.bit(row), from, null, fsm, transition);
    if (fsm.isRoot()) {
      Lifecycle.stop(x);
    }
  }
}
