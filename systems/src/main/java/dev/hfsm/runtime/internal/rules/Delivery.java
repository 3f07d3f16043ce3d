package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.StateCode;
import dev.hfsm.runtime.internal.code.Step;
import dev.hfsm.runtime.internal.code.TransitionCode;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.RowSet;
import org.jspecify.annotations.Nullable;

/** Delivers an event to one entity. */
public final class Delivery {
  private final Crowd crowd;
  private final Paths paths;
  private final Context context;

  /**
   * The rows whose queued event is owed a second pass, because polled transitions won the first.
   */
  public final RowSet owedSecondPass;

  public Delivery(Crowd crowd) {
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
    crowd.selector.select(row, event);
    crowd.choices.take(row);
  }

  /** Runs the handlers, and returns whether the event goes on to the transitions. */
  public boolean handle(int row, int event, float payload, @Nullable Object message) {
    context.carry(row, payload, message);
    context.row = row;
    context.event = event;
    context.consumed = false;
    try {
      crowd.signals.delivered(row, event, payload);
      if (crowd.program.isHandled(event)) {
        bubble(row, crowd.chart.root, event);
      }
      return !context.consumed;
    } catch (Throwable cause) {
      crowd.fault(row, cause);
      return false;
    }
  }

  private void bubble(int row, StateNode state, int event) {
    if (paths.isExited(row, state)) {
      return;
    }
    if (state.parallel) {
      for (int region = 0; region < state.children.length && !context.consumed; region++) {
        bubble(row, state.children[region], event);
      }
    }
    StateNode current = paths.current(row, state);
    if (current != null) {
      bubble(row, current, event);
    }
    if (!context.consumed) {
      StateCode code = crowd.program.of(state);
      context.at(state, Activity.HANDLE);
      Step.runEach(code.handler(event), row);
      Step.runEach(code.anyEventHandlers, row);
    }
  }

  /** Returns whether an active state at or below this one offers a transition on an event. */
  public boolean isAwaited(int row, StateNode state, int event) {
    StateCode code = crowd.program.of(state);
    StateNode current = paths.current(row, state);
    if (mentions(code.own, event)
        || (current != null && (mentions(code.any, event) || isAwaited(row, current, event)))) {
      return true;
    }
    if (state.parallel && !paths.isExited(row, state)) {
      for (StateNode region : state.children) {
        if (isAwaited(row, region, event)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean mentions(TransitionCode[] list, int event) {
    for (TransitionCode transition : list) {
      if (transition.event == event) {
        return true;
      }
    }
    return false;
  }

  void discard(int row) {
    owedSecondPass.remove(row);
  }
}
