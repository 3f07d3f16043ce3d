package dev.hfsm.oracle.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Queues, defers and delivers an entity's events. */
final class Events {
  private final Interpreter entity;
  private final List<Queued> queue = new ArrayList<>();

  /** Counts stops, so that a delivery can tell that its event was discarded meanwhile. */
  private int discards;

  private long sent;
  boolean consumed;

  /** An event, and how far its delivery has come. */
  private final class Queued {
    final Signal signal;
    final double due;
    final long order = sent++;
    boolean passedOver;
    boolean pastHandlers;
    boolean handled;

    Queued(Signal signal, float delay) {
      this.signal = signal;
      due = entity.clock + Evaluator.lessTolerance(delay);
    }
  }

  Events(Interpreter entity) {
    this.entity = entity;
  }

  void send(Signal signal, float delay) {
    if (entity.takesEvents()) {
      enqueue(new Queued(signal, delay));
    }
  }

  private void enqueue(Queued event) {
    Runaway.check(queue.size());
    queue.add(event);
  }

  void cancel(String name) {
    queue.removeIf(queued -> queued.signal.event().equals(name));
  }

  void discard() {
    queue.clear();
    discards++;
  }

  /** Delivers a raised or input event, or has it join the queue. */
  void raise(Signal signal) {
    Queued event = new Queued(signal, 0);
    if (isDeferred(signal)
        || queue.stream().anyMatch(q -> q.passedOver && q.signal.event().equals(signal.event()))) {
      entity.count("raised event deferred");
      event.passedOver = true;
      enqueue(event);
    } else {
      deliver(event, false);
    }
  }

  /** Does step 2. */
  void deliverDue() {
    if (queue.isEmpty() || !entity.isRunning()) {
      return;
    }
    List<Queued> due =
        queue.stream()
            .filter(queued -> queued.due <= entity.clock)
            .sorted(Comparator.<Queued>comparingDouble(q -> q.due).thenComparingLong(q -> q.order))
            .toList();
    Set<String> passedOver = new HashSet<>();
    for (Queued event : due) {
      if (queue.remove(event) && (passedOver.contains(event.signal.event()) || !serve(event))) {
        entity.count(event.pastHandlers ? "second pass deferred" : "queued event deferred");
        passedOver.add(event.signal.event());
        event.passedOver = true;
        queue.add(event);
      }
    }
  }

  /** Gives a queued event its turn, and returns false if it is deferred. */
  private boolean serve(Queued event) {
    if (isDeferred(event.signal)) {
      return false;
    }
    int before = discards;
    boolean outranked = deliver(event, true);
    entity.deferred.settle();
    if (!outranked || discards != before) {
      return true;
    }
    if (isDeferred(event.signal)) {
      return false;
    }
    entity.count("second pass");
    pass(event, false);
    entity.deferred.settle();
    return true;
  }

  private boolean isDeferred(Signal signal) {
    return entity.activeStates(false).stream()
        .anyMatch(state -> entity.isAlive(state) && state.defers.contains(signal.event()));
  }

  /** Delivers an event, and returns whether polled transitions took its turn. */
  private boolean deliver(Queued event, boolean queued) {
    consumed = false;
    if (!event.pastHandlers) {
      event.pastHandlers = true;
      entity.announce(Hearing.DELIVERED, event.signal.event() + " " + event.signal.payload());
      for (Node state : entity.activeStates(true)) {
        if (!consumed && entity.isAlive(state)) {
          event.handled |= entity.actions.handle(state, event.signal);
        }
      }
    }
    return !consumed
        && pass(event, queued && !entity.passes.hadPolledPass && isAwaited(event.signal.event()));
  }

  private boolean pass(Queued event, boolean polled) {
    List<Change> chosen = entity.passes.pass(event.signal, polled);
    if (chosen.isEmpty() && !event.handled) {
      entity.announce(Hearing.IGNORED, event.signal.event());
    }
    return !chosen.isEmpty()
        && chosen.stream().noneMatch(change -> event.signal.event().equals(change.arc().event));
  }

  private boolean isAwaited(String name) {
    return entity.activeStates(false).stream()
        .anyMatch(
            state ->
                mentions(state.own, name)
                    || (entity.slot(state).current != null && mentions(state.any, name)));
  }

  private static boolean mentions(List<Arc> list, String name) {
    return list.stream().anyMatch(arc -> name.equals(arc.event));
  }
}
