package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.Queries;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** Exits the states that a changed machine no longer has, and enters what it lacks instead. */
public final class Mending {
  private final Crowd crowd;
  private final Table table;
  private final Paths paths;

  public Mending(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.paths = table.paths;
  }

  /** Exits a row's active and paused states that are gone, as one step, and returns them. */
  public List<StateNode> exitGone(int row, Predicate<StateNode> isGone) {
    List<StateNode> exited = new ArrayList<>();
    step(
        row,
        () -> {
          crowd.context.stopping = true;
          crowd.context.cause(Cause.ENDED, null);
          exitGone(row, table.chart.root, isGone, exited);
        });
    return exited;
  }

  private void exitGone(
      int row, StateNode state, Predicate<StateNode> isGone, List<StateNode> exited) {
    for (StateNode child : inExitOrder(row, state)) {
      exitGone(row, child, isGone, exited);
    }
    if (isGone.test(state)) {
      exited.add(state);
      exitAlone(row, state);
    }
  }

  /**
   * Lists the entered children: regions in reverse, or the current one and then the stack from the
   * top.
   */
  private List<StateNode> inExitOrder(int row, StateNode state) {
    List<StateNode> children = new ArrayList<>();
    StateNode current = paths.current(row, state);
    RowQueue paused = table.stacks.entries;
    if (state.parallel) {
      Arrays.stream(state.children)
          .filter(region -> paths.isActive(row, region) || table.stacks.isPaused(row, region))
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
   * Exits a state with nothing left in it. A paused one borrows its slot from the active state
   * there.
   */
  private void exitAlone(int row, StateNode state) {
    StateNode current = paths.current(row, state.holder());
    StateNode lender = null;
    if (!paths.isActive(row, state)) {
      lender =
          Queries.active(table, row).stream()
              .map(StateNode.class::cast)
              .filter(active -> active.slot == state.slot)
              .findAny()
              .orElse(null);
      if (lender != null) {
        table.stacks.stow(row, lender);
      }
      table.stacks.unstow(row, state);
    }
    crowd.leaving.exit(row, state);
    if (lender != null) {
      table.stacks.unstow(row, lender);
    }
    paths.forget(row, state.holder());
    if (current != null && current != state) {
      paths.setCurrent(row, current);
    }
  }

  /** Enters what a row's active states lack, as one step. Paused ones wait until they resume. */
  public void fillActive(int row) {
    step(row, () -> fillTree(row, table.chart.root));
  }

  private void fillTree(int row, StateNode state) {
    if (!paths.isAlive(row, state)) {
      return;
    }
    StateNode current = paths.current(row, state);
    if (current != null) {
      fillTree(row, current);
    } else if (state.parallel) {
      for (StateNode region : state.children) {
        fillTree(row, region);
      }
    }
    fill(row, state);
  }

  /**
   * Enters an active state's missing regions, or its entry state if it has neither a child nor
   * finished.
   */
  void fill(int row, StateNode state) {
    if (state.children.length == 0 || !paths.isAlive(row, state)) {
      return;
    }
    int cause = crowd.context.cause;
    if (state.parallel) {
      for (StateNode region : state.children) {
        if (!paths.isActive(row, region)) {
          crowd.context.cause = Cause.BEGAN.ordinal();
          crowd.entering.enter(row, region, region, ChartSpec.NONE, null);
        }
      }
    } else if (paths.current(row, state) == null && !paths.hasFinished(row, state)) {
      crowd.changes.move(
          row, state, crowd.entering.select(row, state), false, ChartSpec.NONE, null);
    }
    crowd.context.cause = cause;
  }

  private void step(int row, Runnable change) {
    if (!table.running.contains(row) || table.leaving.contains(row)) {
      return;
    }
    crowd.context.beginChange(row, 0, null, false);
    try {
      change.run();
    } catch (Throwable cause) {
      crowd.fault(row, cause);
    }
    crowd.context.endChange(row);
    crowd.deferred.settle(row);
    crowd.context.release();
  }
}
