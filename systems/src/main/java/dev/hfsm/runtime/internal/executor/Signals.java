package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.table.internal.Rows;
import org.jspecify.annotations.Nullable;

/** Tells the listeners what rows do. */
public final class Signals {
  private static final Apart.With<Listeners.Signal> TELL = new Apart.With<>(Signals::tellEach);

  private Signals() {}

  /** Reports what needs no more than the calling state and the event at hand. */
  static void send(Executor x, Listeners.Signal signal, StateNode state, long rows) {
    if (x.stage.listeners.hear(signal)) {
      x.at(state.index, Activity.LISTENER);
      TELL.run(x, signal, rows);
    }
  }

  private static void tellEach(Executor x, Listeners.Signal signal, long rows) {
    StateNode state = x.callingState();
    for (long rest = rows & x.live; rest != 0; rest &= (rest - 1) & x.live) {
      int row = Rows.first(x.page, rest);
      x.row = row;
      x.at(state.index, Activity.LISTENER);
      try {
        for (Listener listener : x.stage.listeners.of(signal)) {
          tell(x, listener, signal, state, row);
        }
      } catch (Throwable cause) {
        x.fail(cause);
      }
    }
    Actions.unwindIfFailed(x);
  }

  private static void tell(
      Executor x, Listener listener, Listeners.Signal signal, StateNode state, int row) {
    int entity = x.entities[row];
    switch (signal) {
      case ENTERED -> listener.entered(entity, state);
      case EXITED -> listener.exited(entity, state);
      case PAUSED -> listener.paused(entity, state);
      case RESUMED -> listener.resumed(entity, state);
      case UPDATED -> listener.updated(entity, state, x.deltaOf(row));
      case PHYSICS_UPDATED -> listener.physicsUpdated(entity, state, x.deltaOf(row));
      case INITED -> listener.inited(entity);
      case DELIVERED -> listener.delivered(entity, x.eventAtHand(), x.cargo.payload(row));
      case IGNORED -> listener.ignored(entity, x.eventAtHand(), x.cargo.payload(row));
      case AFTER_INIT, AFTER_LATE_UPDATE, TRANSITED, REFUSED, FAULTED ->
          throw new IllegalArgumentException(signal + " is not sent this way.");
    }
  }

  /** Reports a change of the row that is changing alone. Rows that change together are unheard. */
  static void transited(
      Executor x,
      @Nullable StateNode from,
      @Nullable StateNode to,
      StateNode fsm,
      @Nullable TransitionNode transition) {
    if (x.isLive(x.row)) {
      for (Listener listener : x.stage.listeners.of(Listeners.Signal.TRANSITED)) {
        x.at(fsm.index, Activity.LISTENER);
        listener.transited(x.entities[x.row], from, to, fsm, transition);
      }
    }
  }

  /** Reports a refusal, unless it is of a call that a listener made on hearing of another. */
  public static Result refuse(
      Executor x, int entity, Command command, @Nullable StateNode state, Refusal reason) {
    if (!x.refusing) {
      x.refusing = true;
      try {
        for (Listener listener : x.stage.listeners.of(Listeners.Signal.REFUSED)) {
          listener.refused(
              entity,
              command.word(),
              command == Command.STOP || command == Command.RESTART ? null : state,
              reason);
        }
      } finally {
        x.refusing = false;
      }
    }
    return Result.REFUSED;
  }
}
