package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Stacks;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** Exits the states that a changed machine no longer has, and enters what it lacks instead. */
public final class Mending {
  private Mending() {}

  /** Exits a row's active and paused states that are gone, as one step, and returns them. */
  public static List<StateNode> exitGone(Executor x, int row, Predicate<StateNode> isGone) {
    List<StateNode> exited = new ArrayList<>();
    step(
        x,
        row,
        () -> {
          x.stopping = true;
          x.cause(Cause.ENDED, null);
          exitGone(x, x.plan.chart.root, isGone, exited);
        });
    return exited;
  }

  /** Cancels the tasks that a changed machine has no more, as one step. */
  public static void cancelTasks(Executor x, int row, Predicate<StateNode> hasChanged) {
    step(
        x,
        row,
        () -> {
          x.stopping = true;
          Tasks.cancelChanged(x, row, hasChanged);
        });
  }

  private static void exitGone(
      Executor x, StateNode state, Predicate<StateNode> isGone, List<StateNode> exited) {
    for (StateNode child : inExitOrder(x.table, x.row, state)) {
      exitGone(x, child, isGone, exited);
    }
    if (isGone.test(state)) {
      exited.add(state);
      exitAlone(x, state);
    }
  }

  /**
   * Lists the entered children: regions in reverse, or the current one and the stack from the top.
   */
  private static List<StateNode> inExitOrder(Table table, int row, StateNode state) {
    List<StateNode> children = new ArrayList<>();
    StateNode current = table.paths.current(row, state);
    RowQueue paused = table.stacks.entries;
    if (state.parallel) {
      Arrays.stream(state.children)
          .filter(region -> table.paths.isActive(row, region) || table.stacks.isPaused(row, region))
          .forEach(children::add);
    } else {
      for (int entry = paused.first(row); entry != RowQueue.END; entry = paused.next(row, entry)) {
        StateNode each = table.chart.states[paused.state.get(entry)];
        if (each.holder() == state && each != current) {
          children.add(each);
        }
      }
      if (current != null) {
        children.add(current);
      }
    }
    Collections.reverse(children);
    return children;
  }

  /**
   * Exits a state with nothing left in it. A paused one borrows its slot from the active one there.
   */
  private static void exitAlone(Executor x, StateNode state) {
    int row = x.row;
    Paths paths = x.paths;
    Stacks stacks = x.table.stacks;
    StateNode current = paths.current(row, state.holder());
    StateNode lender = null;
    if (!paths.isActive(row, state)) {
      lender =
          Arrays.stream(x.plan.chart.states)
              .filter(each -> each.slot == state.slot && paths.isActive(row, each))
              .findAny()
              .orElse(null);
      if (lender != null) {
        stacks.stow(row, lender);
      }
      stacks.unstow(row, state);
      if (!paths.isExited(row, state)) {
        Pausing.reopen(x, state);
      }
    }
    Leaving.exit(x, state);
    if (lender != null) {
      stacks.unstow(row, lender);
    }
    paths.forget(row, state.holder());
    if (current != null && current != state) {
      paths.setCurrent(row, current);
    }
  }

  /** Enters what a row's active states lack, as one step. Paused ones wait until they resume. */
  public static void fillActive(Executor x, int row) {
    step(x, row, () -> fillTree(x, x.plan.chart.root));
  }

  private static void fillTree(Executor x, StateNode state) {
    if (!x.paths.isAlive(x.row, state)) {
      return;
    }
    StateNode current = x.paths.current(x.row, state);
    if (current != null) {
      fillTree(x, current);
    } else if (state.parallel) {
      for (StateNode region : state.children) {
        fillTree(x, region);
      }
    }
    fill(x, state);
  }

  /** Enters an active state's missing regions, or its entry state if it has no child and no end. */
  static void fill(Executor x, StateNode state) {
    int row = x.row;
    Paths paths = x.paths;
    if (state.children.length == 0 || !paths.isAlive(row, state) || !x.isLive(row)) {
      return;
    }
    int cause = x.cause;
    if (state.parallel) {
      for (StateNode region : state.children) {
        if (!paths.isActive(row, region)) {
          x.cause = Cause.BEGAN.ordinal();
          Entering.enter(x, region, region, ChartSpec.NONE, null, 0);
        }
      }
    } else if (paths.current(row, state) == null && !paths.hasFinished(row, state)) {
      StateNode entry = Entering.select(x, row, state);
      Changes.move(x, state, entry, false, ChartSpec.NONE, null, 0);
    }
    x.cause = cause;
  }

  private static void step(Executor x, int row, Runnable change) {
    if (!x.table.running.contains(row) || !x.isLive(row)) {
      return;
    }
    x.beginChange(row, false);
    x.paths.records.forgetLeaf(row);
    try {
      change.run();
    } catch (Throwable cause) {
      x.fail(cause);
    }
    Lifecycle.endStep(x);
    Deferred.settle(x, row);
    x.release();
  }
}
