package dev.hfsm.oracle.reference;

import dev.hfsm.oracle.reference.Requests.Request;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The work that waits until an entity's current step is complete. */
final class Deferred {
  private static final int MAX_ROUNDS = 100;

  private final Interpreter entity;
  private final Deque<Node> choices = new ArrayDeque<>(0);
  private final Deque<Signal> raised = new ArrayDeque<>(0);
  private final List<Request> pushes = new ArrayList<>();
  private Request request;
  private boolean madeInChange;
  private boolean chained;

  Deferred(Interpreter entity) {
    this.entity = entity;
  }

  boolean holdsRequest() {
    return request != null;
  }

  String defer(Request next, Context context) {
    if (entity.stopping) {
      return entity.refuse(next.kind(), "STOPPED");
    }
    if (chained || request != null) {
      return entity.refuse(next.kind(), chained ? "CHAINED" : "ANOTHER_DEFERRED");
    }
    request = next;
    madeInChange = context.changing();
    return "DEFERRED";
  }

  void decide(Node choice) {
    choices.add(choice);
  }

  void raise(Signal signal) {
    raised.add(signal);
  }

  void queuePush(Request push) {
    Runaway.check(pushes.size());
    pushes.add(push);
  }

  void settle() {
    settle(0);
  }

  /** Settles after a call from outside, or one that waves of mail have taken rounds to bring. */
  void settleCall() {
    settle(entity.crowd.wavesThatReached(entity));
  }

  private void settle(int roundsUsed) {
    int rounds = roundsUsed;
    for (Runnable work = next(); work != null; work = next()) {
      if (++rounds > MAX_ROUNDS) {
        entity.fault();
        return;
      }
      entity.crowd.changed.add(entity);
      entity.guard(work);
    }
    entity.components.tidy();
  }

  private Runnable next() {
    if (entity.removed) {
      return null;
    }
    if (request != null) {
      return this::runRequest;
    }
    if (!choices.isEmpty()) {
      return () -> entity.passes.decide(choices.remove());
    }
    for (int i = 0; i < pushes.size(); i++) {
      if (entity.requests.obstacle("push", pushes.get(i).state()) == null) {
        Request push = pushes.remove(i);
        return () -> entity.requests.run(push);
      }
    }
    return raised.isEmpty() ? null : () -> entity.events.raise(raised.remove());
  }

  private void runRequest() {
    Request running = request;
    request = null;
    chained = madeInChange;
    entity.requests.run(running);
    chained = false;
  }

  void discard() {
    request = null;
    choices.clear();
    pushes.clear();
    raised.clear();
  }
}
