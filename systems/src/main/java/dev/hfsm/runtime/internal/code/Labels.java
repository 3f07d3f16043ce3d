package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Clocks;

/** The labels of one state, as the step that gives the running one its turn. */
final class Labels implements Step {
  private final Crowd crowd;
  private final StateNode state;
  private final Activations slot;

  /** Each step holds if the label goes on in the same turn. */
  private final Check[][] labels;

  Labels(Expressions compiler) {
    crowd = compiler.crowd;
    state = compiler.place.state();
    slot = crowd.table.paths.activations(state);
    labels =
        state.spec.labels().stream()
            .map(
                label ->
                    label.steps().stream()
                        .map(step -> compile(step, compiler))
                        .toArray(Check[]::new))
            .toArray(Check[][]::new);
  }

  private Check compile(Statement statement, Expressions compiler) {
    if (statement instanceof Statement.Wait wait) {
      Real seconds = compiler.real(wait.seconds());
      return row -> hasWaited(row, seconds) && advance(row);
    }
    if (statement instanceof Statement.WaitUntil wait) {
      Check condition = compiler.check(wait.condition());
      return row -> condition.holds(row) && advance(row);
    }
    Step action = new Statements(compiler).compile(statement);
    boolean isRequest =
        statement instanceof Statement.Order order
            && order.command() != Command.PUSH_QUEUED
            && !order.command().isDesignation();
    return row -> !(isRequest && crowd.deferred.hasRequest(row)) && perform(row, action);
  }

  private boolean hasWaited(int row, Real seconds) {
    double timer = crowd.table.paths.timer(row, state);
    double end = slot.labelWait.get(row);
    if (Double.isNaN(end)) {
      slot.labelWait.set(row, timer + Clocks.tolerant(seconds.of(row)));
    }
    return timer >= end;
  }

  /** Advances first, so that an action which switches the label has the last word. */
  private boolean perform(int row, Step action) {
    advance(row);
    crowd.context.turnEnded = false;
    action.run(row);
    return !crowd.context.turnEnded;
  }

  private boolean advance(int row) {
    slot.labelWait.set(row, Double.NaN);
    slot.labelStep.set(row, slot.labelStep.get(row) + 1);
    return true;
  }

  @Override
  public void run(int row) {
    int label = slot.label.get(row);
    if (label == ChartSpec.NONE) {
      return;
    }
    Check[] steps = labels[label];
    int step = slot.labelStep.get(row);
    while (step < steps.length && steps[step].holds(row)) {
      step++;
    }
  }
}
