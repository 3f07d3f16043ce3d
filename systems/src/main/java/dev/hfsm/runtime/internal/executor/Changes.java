package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Stacks;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/**
 * Changes the current child of an FSM, for transitions and requests alike, in the row that is
 * changing alone.
 */
public final class Changes {
  private Changes() {}

  /** Returns the scope of a request that names a state. */
  static StateNode scopeFor(Table table, int row, StateNode target) {
    StateNode scope = target.holder();
    while (!scope.isRoot() && (scope.parallel || !table.paths.isAlive(row, scope))) {
      scope = scope.holder();
    }
    return scope;
  }

  /** Returns why going to a target, or pushing it, is not possible; null if it is. */
  static @Nullable Refusal obstacle(
      Table table, int row, StateNode scope, StateNode target, boolean push) {
    if (!push && !scope.hasBlocks) {
      return null;
    }
    StateNode entered = scope.childToward(target);
    StateNode current = table.paths.current(row, scope);
    if (current != null && current.blocks(entered)) {
      return Refusal.BLOCKED;
    }
    return push && (current == entered || table.stacks.isPaused(row, entered))
        ? Refusal.ON_STACK
        : null;
  }

  /** Takes a chosen transition. */
  static void take(Executor x, TransitionPlan transition, double carried) {
    TransitionNode node = transition.node;
    if (node.target != null) {
      boolean push = node.kind() == Transition.Kind.PUSH;
      move(x, node.scope, node.target, push, node.spec.label(), transition, carried);
    } else if (node.kind() == Transition.Kind.POP) {
      pop(x, node.scope, Cause.POPPED, transition);
    } else {
      finish(x, node.scope, node, node.kind() == Transition.Kind.SUCCEED);
    }
  }

  /** Exits or pauses the scope's current child, and enters the way to a target. */
  static void move(
      Executor x,
      StateNode scope,
      StateNode target,
      boolean push,
      int label,
      @Nullable TransitionPlan transition,
      double carried) {
    TransitionNode node = transition == null ? null : transition.node;
    StateNode entered = scope.childToward(target);
    int row = x.row;
    StateNode from = x.paths.current(row, scope);
    StateNode source = sourceOf(x.table, row, node);
    if (from == null && x.paths.hasFinished(row, scope)) {
      x.paths.activations(scope).setOutcome(row, Activations.NO_OUTCOME);
    }
    int left = noteLeft(x, scope);
    x.cause(push ? Cause.PUSHED : Cause.ENDED, target);
    if (!push) {
      Leaving.exitCurrent(x, scope);
      unwind(x, scope, entered, node, source);
    } else if (from != null) {
      Pausing.pause(x, from);
    }
    act(x, transition, source);
    Signals.transited(x, from, entered, scope, node);
    x.cause = (push ? Cause.PUSHED : Cause.BEGAN).ordinal();
    x.other = left;
    History history = node == null ? null : node.spec.history();
    Entering.enter(x, entered, target, label, history, carried);
  }

  /** Exits the paused states that a move ends. */
  private static void unwind(
      Executor x,
      StateNode scope,
      StateNode entered,
      @Nullable TransitionNode transition,
      StateNode source) {
    if (x.table.isAllPlain()) {
      return;
    }
    Stacks stacks = x.table.stacks;
    boolean clear = transition != null && transition.spec.clear();
    if (clear ? stacks.entries.isEmpty(x.row) : !stacks.isPaused(x.row, entered)) {
      return;
    }
    stacks.setAside(x.row, source);
    Leaving.exitStack(x, scope, clear ? null : entered);
    // A transition's actions come next, and may read the timer and counters of its source.
    if (transition != null) {
      stacks.putBack(x.row, source);
    }
  }

  /** Exits the scope's current child, and resumes the one beneath it or finishes. */
  static void pop(Executor x, StateNode scope, Cause cause, @Nullable TransitionPlan transition) {
    int row = x.row;
    TransitionNode node = transition == null ? null : transition.node;
    StateNode beneath = x.table.stacks.top(row, scope);
    StateNode from = x.paths.current(row, scope);
    StateNode source = sourceOf(x.table, row, node);
    int left = noteLeft(x, scope);
    x.cause(cause, beneath);
    Leaving.exitCurrent(x, scope);
    act(x, transition, source);
    if (beneath == null) {
      Leaving.finish(x, scope, from, node, true, ChartSpec.NONE);
    } else {
      Signals.transited(x, from, beneath, scope, node);
      x.other = left;
      Pausing.resume(x, beneath);
    }
  }

  /** Exits what is inside a state and finishes its FSM. */
  static void finish(
      Executor x, StateNode fsm, @Nullable TransitionNode transition, boolean success) {
    StateNode from = x.paths.current(x.row, fsm);
    noteLeft(x, fsm);
    x.cause(Cause.ENDED, null);
    Leaving.exitCurrent(x, fsm);
    Leaving.finish(x, fsm, from, transition, success, ChartSpec.NONE);
  }

  static void exitManually(Executor x, StateNode state) {
    noteLeft(x, state);
    x.cause(Cause.ENDED, null);
    Leaving.exitManually(x, state);
  }

  /** Returns the state that a transition acts as if it were declared on. */
  public static StateNode sourceOf(Table table, int row, @Nullable TransitionNode transition) {
    if (transition == null) {
      return table.chart.root;
    }
    StateNode child = transition.isAny() ? table.paths.current(row, transition.state) : null;
    return child != null ? child : transition.state;
  }

  /**
   * Records the innermost state that a change at or below an active one is about to leave, and
   * returns it.
   */
  static int noteLeft(Executor x, StateNode state) {
    int known = state.inParallel ? 0 : x.paths.records.knownLeaf(x.row);
    int left = known != 0 ? known : x.paths.innermost(x.row, state).index;
    x.paths.records.setPrevious(x.row, left);
    x.paths.records.forgetLeaf(x.row);
    x.table.sleep.wake(x.row);
    return left;
  }

  private static void act(Executor x, @Nullable TransitionPlan transition, StateNode source) {
    if (transition != null) {
      Actions.run(x, transition.actions, x.plan.of(source), Activity.DO, Rows.bit(x.row));
    }
  }
}
