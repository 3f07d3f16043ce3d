package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.Step;
import dev.hfsm.runtime.internal.code.TransitionCode;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/** Changes the current child of an FSM, for transitions and requests alike. */
public final class Changes {
  private final Crowd crowd;
  private final Table table;
  private final Paths paths;
  private final Context context;

  public Changes(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.paths = table.paths;
    this.context = crowd.context;
  }

  /** Returns the scope of a request that names a state. */
  StateNode scopeFor(int row, StateNode target) {
    StateNode scope = target.holder();
    while (!scope.isRoot() && (scope.parallel || !paths.isAlive(row, scope))) {
      scope = scope.holder();
    }
    return scope;
  }

  /** Returns why going to a target, or pushing it, is not possible; null if it is. */
  public @Nullable Refusal obstacle(int row, StateNode scope, StateNode target, boolean push) {
    if (!push && !scope.hasBlocks) {
      return null;
    }
    StateNode entered = scope.childToward(target);
    StateNode current = paths.current(row, scope);
    if (current != null && current.blocks(entered)) {
      return Refusal.BLOCKED;
    }
    return push && (current == entered || table.stacks.isPaused(row, entered))
        ? Refusal.ON_STACK
        : null;
  }

  /** Takes a chosen transition. */
  public void take(int row, TransitionCode transition, double carried) {
    TransitionNode node = transition.node;
    if (node.target == null) {
      pop(row, node.scope, Cause.POPPED, transition);
    } else {
      crowd.entering.carried = carried;
      move(
          row,
          node.scope,
          node.target,
          node.spec.kind() == Transition.Kind.PUSH,
          node.spec.label(),
          transition);
      crowd.entering.carried = 0;
    }
  }

  /** Exits or pauses the scope's current child, and enters the way to a target. */
  void move(
      int row,
      StateNode scope,
      StateNode target,
      boolean push,
      int label,
      @Nullable TransitionCode transition) {
    TransitionNode node = transition == null ? null : transition.node;
    StateNode entered = scope.childToward(target);
    StateNode from = paths.current(row, scope);
    StateNode source = sourceOf(row, node);
    StateNode left = noteLeft(row, scope);
    context.cause(push ? Cause.PUSHED : Cause.ENDED, target);
    if (!push) {
      crowd.leaving.exitCurrent(row, scope);
      unwind(row, scope, entered, node, source);
    } else if (from != null) {
      crowd.pausing.pause(row, from);
    }
    act(row, transition, source);
    crowd.signals.transited(row, from, entered, scope, node);
    context.cause(push ? Cause.PUSHED : Cause.BEGAN, left);
    crowd.entering.enter(row, entered, target, label, node == null ? null : node.spec.history());
  }

  /** Exits the paused states that a move ends. */
  private void unwind(
      int row,
      StateNode scope,
      StateNode entered,
      @Nullable TransitionNode transition,
      StateNode source) {
    boolean clear = transition != null && transition.spec.clear();
    if (!clear && !table.stacks.isPaused(row, entered)) {
      return;
    }
    table.stacks.setAside(row, source);
    crowd.leaving.exitStack(row, scope, clear ? null : entered);
    // A transition's actions come next, and may read the timer and counters of its source.
    if (transition != null) {
      table.stacks.putBack(row, source);
    }
  }

  /** Exits the scope's current child, and resumes the one beneath it or finishes. */
  void pop(int row, StateNode scope, Cause cause, @Nullable TransitionCode transition) {
    TransitionNode node = transition == null ? null : transition.node;
    StateNode beneath = table.stacks.top(row, scope);
    StateNode source = sourceOf(row, node);
    StateNode left = noteLeft(row, scope);
    context.cause(cause, beneath);
    StateNode from = crowd.leaving.exitCurrent(row, scope);
    act(row, transition, source);
    if (beneath == null) {
      crowd.leaving.finish(row, scope, from, node);
    } else {
      crowd.signals.transited(row, from, beneath, scope, node);
      context.cause(cause, left);
      crowd.pausing.resume(row, beneath);
    }
  }

  /** Exits what is inside a state and finishes its FSM. */
  void finish(int row, StateNode fsm) {
    noteLeft(row, fsm);
    context.cause(Cause.ENDED, null);
    crowd.leaving.finish(row, fsm, crowd.leaving.exitCurrent(row, fsm), null);
  }

  void exitManually(int row, StateNode state) {
    noteLeft(row, state);
    context.cause(Cause.ENDED, null);
    crowd.leaving.exitManually(row, state);
  }

  /** Starts a label of an active or paused state at its next update. */
  public void switchLabel(int row, StateNode state, int label) {
    context.turnEnded = true;
    int entry = table.stacks.entryOf(row, state);
    if (entry != RowQueue.END) {
      table.stacks.activations.startLabel(entry, label);
    } else if (paths.isActive(row, state)) {
      paths.activations(state).startLabel(row, label);
    }
  }

  /** Returns the state that a transition acts as if it were declared on. */
  public StateNode sourceOf(int row, @Nullable TransitionNode transition) {
    if (transition == null) {
      return table.chart.root;
    }
    StateNode child = transition.isAny() ? paths.current(row, transition.state) : null;
    return child != null ? child : transition.state;
  }

  /** Records the innermost state that a change inside a scope is about to leave, and returns it. */
  StateNode noteLeft(int row, StateNode scope) {
    StateNode left = paths.innermost(row, scope);
    paths.previous.set(row, left.index);
    table.sleep.wake(row);
    return left;
  }

  private void act(int row, @Nullable TransitionCode transition, StateNode source) {
    if (transition != null && transition.actions.length > 0) {
      context.at(source, Activity.DO);
      Step.runEach(transition.actions, row);
    }
  }
}
