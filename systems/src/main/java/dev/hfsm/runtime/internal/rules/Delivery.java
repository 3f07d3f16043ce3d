package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.Step;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.RowSet;
import org.jspecify.annotations.Nullable;

/** Delivers an instant event to one entity. */
public final class Delivery {
  private final Crowd crowd;
  private final Paths paths;
  private final Context context;

  /**
   * The rows whose queued event is owed a second pass, because polled transitions won the first.
   */
  public final RowSet owedSecondPass;

  /** The rows whose event a handler has consumed in the delivery at hand. */
  public final RowSet consumed;

  public Delivery(Crowd crowd) {
    consumed = new RowSet(crowd.table.scratch);
    this.crowd = crowd;
    this.paths = crowd.table.paths;
    this.context = crowd.context;
    owedSecondPass = new RowSet(crowd.table.scratch);
  }

  /** Runs the handlers and then, unless one consumed the event, a pass; as one step. */
  public void deliver(int row, int event, float payload, @Nullable Object message) {
    if (handle(row, event, payload, message)) {
      offer(row, event, payload, message);
    } else {
      context.carry(row, 0, null);
    }
  }

  /** Runs a pass over the transitions on an event. */
  public void offer(int row, int event, float payload, @Nullable Object message) {
    context.carry(row, payload, message);
    crowd.selector.select(row, event, false);
    crowd.choices.take(row);
  }

  /** Runs the handlers, and returns whether the event goes on to the transitions. */
  private boolean handle(int row, int event, float payload, @Nullable Object message) {
    context.carry(row, payload, message);
    context.row = row;
    context.event = event;
    try {
      crowd.signals.delivered.run(row);
      if (crowd.program.audienceOf(event).handling().length > 0) {
        bubble(row, crowd.chart.root, event);
      }
      return !consumed.contains(row);
    } catch (Throwable cause) {
      crowd.fault(row, cause);
      return false;
    } finally {
      consumed.remove(row);
    }
  }

  private void bubble(int row, StateNode state, int event) {
    if (paths.isExited(row, state)) {
      return;
    }
    if (state.parallel) {
      for (int region = 0; region < state.children.length && !consumed.contains(row); region++) {
        bubble(row, state.children[region], event);
      }
    }
    StateNode current = paths.current(row, state);
    if (current != null) {
      bubble(row, current, event);
    }
    if (!consumed.contains(row)) {
      context.at(state, Activity.HANDLE);
      Step.runEach(crowd.program.of(state).handlers(event), row);
    }
  }

  void discard(int row) {
    owedSecondPass.remove(row);
  }
}
