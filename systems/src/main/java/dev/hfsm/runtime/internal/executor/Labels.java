package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.plan.Op;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Clocks;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Rows;

/** Runs the labels of states. */
public final class Labels {
  private Labels() {}

  /** Gives a state's running label its turn. */
  static void run(Executor x, StatePlan state, int row) {
    Activations slot = x.paths.activations(state.node);
    int label = slot.label.get(row);
    if (label == ChartSpec.NONE) {
      return;
    }
    Op[] steps = state.script.labels[label];
    int step = slot.labelStep.get(row);
    while (step < steps.length && goesOn(x, state, steps[step], row)) {
      step++;
    }
  }

  private static boolean goesOn(Executor x, StatePlan state, Op step, int row) {
    Activations slot = x.paths.activations(state.node);
    if (step.kind == Op.Kind.WAIT) {
      return hasWaited(x, state.node, step.term(0), row) && advance(slot, row);
    }
    if (step.kind == Op.Kind.WAIT_UNTIL) {
      return Tests.holds(x, step.test(), row) && advance(slot, row);
    }
    if (isRequest(step) && Deferred.hasRequest(x, row)) {
      return false;
    }
    // It advances first, so that an action which switches the label has the last word.
    advance(slot, row);
    x.turnEnded = false;
    Actions.run(x, step, Rows.bit(row));
    return !x.turnEnded && x.isLive(row);
  }

  private static boolean isRequest(Op step) {
    return step.kind == Op.Kind.ORDER
        && step.command() != Command.PUSH_QUEUED
        && !step.command().isDesignation();
  }

  private static boolean hasWaited(Executor x, StateNode state, Term seconds, int row) {
    Activations slot = x.paths.activations(state);
    double timer = x.paths.timer(row, state);
    double end = slot.labelWait.get(row);
    if (Double.isNaN(end)) {
      slot.labelWait.set(row, timer + Clocks.tolerant((float) Terms.number(x, seconds, row)));
    }
    return timer >= end;
  }

  private static boolean advance(Activations slot, int row) {
    slot.labelWait.set(row, Double.NaN);
    slot.labelStep.set(row, slot.labelStep.get(row) + 1);
    return true;
  }

  /** Starts a label of an active or paused state at its next update. */
  public static void start(Executor x, int row, StateNode state, int label) {
    x.turnEnded = true;
    int entry = x.table.stacks.entryOf(row, state);
    if (entry != RowQueue.END) {
      x.table.stacks.activations.startLabel(entry, label);
    } else if (x.paths.isActive(row, state)) {
      x.paths.activations(state).startLabel(row, label);
    }
  }
}
