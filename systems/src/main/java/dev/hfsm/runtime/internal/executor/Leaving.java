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
  private static final Apart.With<StateNode> EXIT_INSIDE =
      new Apart.With<>((x, state, rows) -> exitInside(x, state));
  private static final Apart.With<StatePlan> RUN_HOOK = new Apart.With<>(Leaving::runHook);

  private Leaving() {}

  /** Exits an active state, after all that is inside it. */
  static void exit(Executor x, StateNode state) {
    StatePlan plan = x.plan.of(state);
    if (!x.paths.hasManualExits() || !x.paths.isExited(x.row, state)) {
      close(x, plan);
    }
    vacate(x, plan, Rows.bit(x.row));
  }

  /** Takes any number of rows out of a state, which its FSM remembers. No hook runs. */
  static void vacate(Executor x, StatePlan state, long rows) {
    x.paths.records.remember(x.page, rows, state.heldIn, state.index);
    vacateForSibling(x, state, rows);
  }

  /** Does so for rows that enter a sibling before anything can ask what is remembered. */
  static void vacateForSibling(Executor x, StatePlan state, long rows) {
    x.paths.members.remove(state.index, x.page, rows);
    if (state.vacating.length > 0) {
      Actions.run(x, state.vacating, rows);
    }
  }

  static void exitManually(Executor x, StateNode state) {
    close(x, x.plan.of(state));
    x.paths.markExited(x.row, state);
  }

  private static void close(Executor x, StatePlan state) {
    if (!state.isLeaf) {
      EXIT_INSIDE.run(x, state.node, Rows.bit(x.row));
    }
    if (state.exitingTogether.length > 0
        || x.stage.observer != null
        || x.stage.listeners.hear(Listeners.Signal.EXITED)) {
      RUN_HOOK.run(x, state, Rows.bit(x.row));
    }
  }

  private static void runHook(Executor x, StatePlan state, long rows) {
    x.setExiting(true, rows);
    try {
      Hooks.run(x, state, Hook.EXIT);
      Actions.run(x, state.closing, rows);
    } finally {
      x.setExiting(false, rows);
    }
  }

  static void exitInside(Executor x, StateNode state) {
    if (state.parallel) {
      for (int region = state.children.length - 1; region >= 0; region--) {
        // An exit state, or a change of the machine, leaves regions that have not been entered.
        if (x.paths.isActive(x.row, state.children[region])) {
          exit(x, state.children[region]);
        }
      }
    } else if (state.children.length > 0) {
      exitCurrent(x, state);
      if (!x.table.isAllPlain()) {
        exitStack(x, state, null);
      }
    }
  }

  /** Exits an FSM's current child, if it has one. */
  static void exitCurrent(Executor x, StateNode fsm) {
    StateNode current = x.paths.current(x.row, fsm);
    if (current != null) {
      exit(x, current);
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
      exit(x, top);
    }
  }

  /** Does what follows the enter hook of an exit state. */
  static void exitAndFinish(Executor x, StatePlan exitState) {
    StateNode node = exitState.node;
    int entering = x.cause;
    x.cause = Cause.ENDED.ordinal();
    exit(x, node);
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
    Signals.transited(x, from, null, fsm, transition);
    if (fsm.isRoot()) {
      Lifecycle.stop(x);
    }
  }
}
