package dev.hfsm.runtime.internal;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.QueuedPush;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.rules.PushTicket;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a call of the game's runs: from outside at once, from a callback of the same entity
 * as its deferred work, and from a callback of another through the mailbox.
 */
public final class Calls {
  private final Engine engine;

  Calls(Engine engine) {
    this.engine = engine;
  }

  /**
   * Makes a request or a start. Without a state it is about the calling one, if that is the row's.
   */
  public Result request(
      Crowd crowd,
      int row,
      Command command,
      @Nullable State state,
      @Nullable String labelName,
      @Nullable Object message) {
    boolean own = crowd.context.isFor(row);
    StateNode node = state != null ? crowd.node(state) : own ? crowd.context.state() : null;
    int label = node == null ? ChartSpec.NONE : crowd.lookups.label(node, labelName);
    if (own) {
      return crowd.deferred.request(row, command, node, label, message);
    }
    if (engine.isBusy()) {
      return post(crowd, row, command, node, label, message);
    }
    int mark = engine.beginCall();
    Result result = requestNow(crowd, row, command, node, label, message);
    endCall(crowd, row, mark);
    return result;
  }

  private Result post(
      Crowd crowd,
      int row,
      Command command,
      @Nullable StateNode node,
      int label,
      @Nullable Object message) {
    if (crowd.mail.hasRequest.contains(row)) {
      return crowd.signals.refuse(row, command, node, Refusal.ANOTHER_DEFERRED);
    }
    engine.mailbox.post(
        crowd,
        row,
        command.ordinal(),
        node == null ? ChartSpec.NONE : node.index,
        label,
        0,
        message);
    return Result.DEFERRED;
  }

  static Result requestNow(
      Crowd crowd,
      int row,
      Command command,
      @Nullable StateNode node,
      int label,
      @Nullable Object message) {
    if (command != Command.START && command != Command.RESTART) {
      crowd.lifecycle.startIfNew(row);
    }
    return crowd.requests.run(row, command, node, label, message, false);
  }

  public Result designate(Crowd crowd, int row, Command command, State state) {
    StateNode node = crowd.node(state);
    if (engine.isBusy()) {
      return crowd.requests.designate(row, command, node);
    }
    Refusal refusal = crowd.requests.tryToDesignate(row, command, node);
    return refusal == null ? Result.DONE : refuse(crowd, row, command, node, refusal);
  }

  public QueuedPush pushQueued(
      Crowd crowd, int row, State state, @Nullable String labelName, @Nullable Object message) {
    StateNode node = crowd.node(state);
    int label = crowd.lookups.label(node, labelName);
    PushTicket ticket = new PushTicket(engine.directory, crowd.table.entities.get(row), message);
    if (node.isRoot()) {
      refuse(crowd, row, Command.PUSH_QUEUED, node, Refusal.NOT_IN_FSM);
    } else if (crowd.context.isFor(row)) {
      if (crowd.table.isStopped(row)) {
        refuse(crowd, row, Command.PUSH_QUEUED, node, Refusal.STOPPED);
      } else {
        crowd.deferred.queuePush(row, node, label, ticket);
      }
    } else if (engine.isBusy()) {
      engine.mailbox.post(crowd, row, Mailbox.PUSH_QUEUED, node.index, label, 0, ticket);
      ticket.enterMailbox();
    } else {
      crowd.requireRoom(crowd.table.pushes.size(row), row, "queued pushes");
      int mark = engine.beginCall();
      queuePushNow(crowd, row, node, label, ticket);
      endCall(crowd, row, mark);
    }
    return ticket;
  }

  static void queuePushNow(
      Crowd crowd, int row, StateNode node, int label, @Nullable Object ticket) {
    crowd.lifecycle.startIfNew(row);
    if (crowd.table.isStopped(row)) {
      crowd.requests.refuseAsStep(row, Command.PUSH_QUEUED, node, Refusal.STOPPED);
      return;
    }
    try {
      crowd.deferred.queuePush(row, node, label, ticket);
    } catch (IllegalStateException full) {
      crowd.fault(row, full);
    }
  }

  private Result refuse(Crowd crowd, int row, Command command, StateNode node, Refusal refusal) {
    if (engine.isBusy()) {
      return crowd.signals.refuse(row, command, node, refusal);
    }
    int mark = engine.beginCall();
    crowd.requests.refuseAsStep(row, command, node, refusal);
    endCall(crowd, row, mark);
    return Result.REFUSED;
  }

  public void send(
      Crowd crowd, int row, Event event, float payload, float delay, @Nullable Object message) {
    int index = crowd.chart.indexOf(event);
    if (index != ChartSpec.NONE) {
      crowd.eventQueue.send(row, index, payload, delay, message);
    }
  }

  /** Queues an event for every entity of a crowd, or for none if one has no room. */
  public void broadcast(
      Crowd crowd, Event event, float payload, float delay, @Nullable Object message) {
    int index = crowd.chart.indexOf(event);
    if (index != ChartSpec.NONE) {
      crowd.eventQueue.broadcast(index, payload, delay, message);
    }
  }

  public void raise(Crowd crowd, int row, Event event, float payload, @Nullable Object message) {
    int index = crowd.chart.indexOf(event);
    if (index == ChartSpec.NONE) {
      return;
    }
    if (crowd.context.isFor(row)) {
      crowd.deferred.raise(row, index, payload, message);
    } else if (engine.isBusy()) {
      engine.mailbox.post(crowd, row, Mailbox.RAISE, index, ChartSpec.NONE, payload, message);
    } else {
      int mark = engine.beginCall();
      raiseNow(crowd, row, index, payload, message);
      endCall(crowd, row, mark);
    }
  }

  static void raiseNow(Crowd crowd, int row, int event, float payload, @Nullable Object message) {
    crowd.lifecycle.startIfNew(row);
    if (crowd.table.running.contains(row) && !crowd.table.leaving.contains(row)) {
      crowd.delivery.deliver(row, event, payload, message);
    }
  }

  /** Raises an event on the entities of a crowd that take input. */
  public void input(Crowd crowd, Event event, float payload, @Nullable Object message) {
    boolean outside = !engine.isBusy();
    int mark = outside ? engine.beginCall() : 0;
    Table table = crowd.table;
    try {
      for (int row = 0; row < table.columns.end(); row++) {
        if (!table.isStopped(row)
            && !table.schedule.isDeactivated(row)
            && !table.noInput.contains(row)) {
          raise(crowd, row, event, payload, message);
        }
      }
    } finally {
      if (outside) {
        engine.endCall(mark);
      }
    }
  }

  private void endCall(Crowd crowd, int row, int mark) {
    crowd.deferred.settle(row);
    crowd.context.release();
    engine.endCall(mark);
  }
}
