package dev.hfsm.runtime.internal;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.Listeners.Signal;
import dev.hfsm.runtime.internal.code.Step;
import dev.hfsm.table.internal.IntColumn;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells the listeners what a crowd's rows do. */
public final class Signals {
  /** The step that reports the delivery of the event at hand. */
  public final Step delivered = this::reportDelivery;

  private final Crowd crowd;
  private final Listeners listeners;
  private final Context context;
  private final IntColumn entities;
  private final Step[] afterHooks;
  private boolean refusing;

  Signals(Crowd crowd) {
    this.crowd = crowd;
    this.listeners = crowd.engine.listeners;
    this.context = crowd.context;
    this.entities = crowd.table.entities;
    afterHooks =
        Arrays.stream(Hook.values())
            .<Step>map(hook -> row -> report(row, hook))
            .toArray(Step[]::new);
  }

  public boolean hears(Hook hook) {
    return listeners.of(Signal.after(hook)).length > 0;
  }

  public boolean hearsChanges() {
    return listeners.needEveryChange();
  }

  /** Returns the step that reports a hook of the calling state. */
  public Step after(Hook hook) {
    return afterHooks[hook.ordinal()];
  }

  private void report(int row, Hook hook) {
    int entity = entities.get(row);
    StateNode state = context.state();
    for (Listener listener : listeners.of(Signal.after(hook))) {
      switch (hook) {
        case ENTER -> listener.entered(entity, state);
        case EXIT -> listener.exited(entity, state);
        case PAUSE -> listener.paused(entity, state);
        case RESUME -> listener.resumed(entity, state);
        case UPDATE -> listener.updated(entity, state, context.delta(row));
        case PHYSICS_UPDATE -> listener.physicsUpdated(entity, state, context.delta(row));
        case INIT, LATE_UPDATE -> throw new IllegalArgumentException("No signal follows " + hook);
      }
    }
  }

  public void inited(int row) {
    for (Listener listener : listeners.of(Signal.INITED)) {
      context.at(crowd.chart.root, Activity.LISTENER);
      listener.inited(entities.get(row));
    }
  }

  public void transited(
      int row,
      @Nullable StateNode from,
      @Nullable StateNode to,
      StateNode fsm,
      @Nullable TransitionNode transition) {
    for (Listener listener : listeners.of(Signal.TRANSITED)) {
      context.at(fsm, Activity.LISTENER);
      listener.transited(entities.get(row), from, to, fsm, transition);
    }
  }

  public boolean hearsDeliveries() {
    return listeners.of(Signal.DELIVERED).length > 0;
  }

  private void reportDelivery(int row) {
    for (Listener listener : listeners.of(Signal.DELIVERED)) {
      context.at(crowd.chart.root, Activity.LISTENER);
      listener.delivered(
          entities.get(row), crowd.chart.events().get(context.event), context.payload(row));
    }
  }

  /** Reports a refusal, unless it is of a call that a listener made on hearing of another. */
  public Result refuse(int row, Command command, @Nullable StateNode state, Refusal reason) {
    if (!refusing) {
      refusing = true;
      try {
        for (Listener listener : listeners.of(Signal.REFUSED)) {
          listener.refused(
              entities.get(row),
              command.word(),
              command == Command.STOP || command == Command.RESTART ? null : state,
              reason);
        }
      } finally {
        refusing = false;
      }
    }
    return Result.REFUSED;
  }
}
