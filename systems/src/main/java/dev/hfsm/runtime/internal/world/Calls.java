package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.QueuedPush;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Deferred;
import dev.hfsm.runtime.internal.executor.Delivery;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.EventQueue;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Labels;
import dev.hfsm.runtime.internal.executor.Lifecycle;
import dev.hfsm.runtime.internal.executor.Outbox;
import dev.hfsm.runtime.internal.executor.Outcomes;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.PushTicket;
import dev.hfsm.runtime.internal.executor.Requests;
import dev.hfsm.runtime.internal.executor.Signals;
import dev.hfsm.runtime.internal.executor.Watched.Happening;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a call of the game's runs: from outside at once, from a callback of the same entity
 * as its deferred work, from a callback of another through the mailbox, and from a thread-safe
 * callback as one of these when the threads have ended.
 */
public final class Calls {
  private final Engine engine;
  private final Executor x;
  private final Directory directory;

  Calls(Engine engine) {
    this.engine = engine;
    x = engine.main;
    directory = engine.directory;
  }

  /**
   * Makes a request or a start. Without a state it is about the calling one, if that is the row's.
   */
  public Result request(
      int place,
      Command command,
      @Nullable State state,
      @Nullable String labelName,
      @Nullable Object message) {
    Page page = directory.pageAt(place);
    Crowd crowd = page.crowd;
    Executor caller = engine.team.executor();
    StateNode node =
        state != null
            ? engine.node(crowd, state)
            : caller.isFor(crowd, page.row(place)) ? caller.callingState() : null;
    int label = node == null ? ChartSpec.NONE : crowd.lookups.label(node, labelName);
    return caller.confined
        ? Outbox.addRequest(caller, place, command, node, label, message)
        : requestResolved(place, command, node, label, message);
  }

  private Result requestResolved(
      int place, Command command, @Nullable StateNode node, int label, @Nullable Object message) {
    Page page = directory.pageAt(place);
    int row = page.row(place);
    if (x.isFor(page.crowd, row)) {
      return Deferred.request(x, row, command, node, label, message);
    }
    if (engine.isBusy()) {
      if (page.crowd.pending.mailedRequest.contains(row)) {
        int entity = page.crowd.table.entities.get(row);
        return Signals.refuse(x, entity, command, node, Refusal.ANOTHER_DEFERRED);
      }
      int subject = node == null ? ChartSpec.NONE : node.index;
      engine.mailbox.post(place, command.ordinal(), subject, label, 0, message);
      return Result.DEFERRED;
    }
    int mark = begin(page);
    try {
      Result result = requestNow(x, row, command, node, label, message);
      Deferred.settle(x, row);
      return result;
    } finally {
      engine.endCall(mark);
    }
  }

  private int begin(Page page) {
    x.moveTo(page);
    return engine.beginCall();
  }

  static Result requestNow(
      Executor x,
      int row,
      Command command,
      @Nullable StateNode node,
      int label,
      @Nullable Object message) {
    if (command != Command.START && command != Command.RESTART) {
      Lifecycle.startIfNew(x, row);
    }
    return x.table.leaving.contains(row)
        ? Result.REFUSED
        : Requests.run(x, row, command, node, label, message, false);
  }

  public Result designate(int place, Command command, State state) {
    Page page = directory.pageAt(place);
    int row = page.row(place);
    StateNode node = engine.node(page.crowd, state);
    if (engine.isBusy()) {
      return Requests.designate(x, page.crowd.table, row, command, node);
    }
    Refusal refusal = Requests.tryToDesignate(page.crowd.table, row, command, node);
    return refusal == null ? Result.DONE : refuse(page, row, command, node, refusal);
  }

  /** Gives an outcome to the calling state, or from outside to the root's current child. */
  public void conclude(int place, boolean success) {
    Page page = directory.pageAt(place);
    Table table = page.crowd.table;
    int row = page.row(place);
    Executor caller = engine.team.executor();
    caller.requireEffects();
    boolean own = caller.isFor(page.crowd, row);
    StateNode state = own ? caller.callingState() : Requests.rootsChild(table, row);
    Outcomes.conclude(table, row, state, success);
  }

  public QueuedPush pushQueued(
      int place, State state, @Nullable String labelName, @Nullable Object message) {
    Page page = directory.pageAt(place);
    Crowd crowd = page.crowd;
    int row = page.row(place);
    StateNode node = engine.node(crowd, state);
    int label = crowd.lookups.label(node, labelName);
    PushTicket ticket = new PushTicket(directory, crowd.table.entities.get(row), message);
    if (x.isFor(crowd, row)) {
      Deferred.offerPush(x, row, node, label, ticket);
    } else if (node.isRoot()) {
      refuse(page, row, Command.PUSH_QUEUED, node, Refusal.NOT_IN_FSM);
    } else if (engine.isBusy()) {
      engine.mailbox.post(place, Mailbox.PUSH_QUEUED, node.index, label, 0, ticket);
      ticket.enterMailbox();
    } else {
      crowd.requireRoom(crowd.table.pushes.size(row), row, "queued pushes");
      int mark = begin(page);
      try {
        queuePushNow(x, row, node, label, ticket);
        Deferred.settle(x, row);
      } finally {
        engine.endCall(mark);
      }
    }
    return ticket;
  }

  static void queuePushNow(
      Executor x, int row, StateNode node, int label, @Nullable Object ticket) {
    Lifecycle.startIfNew(x, row);
    if (x.table.isStopped(row)) {
      Requests.refuseAsStep(x, row, Command.PUSH_QUEUED, node, Refusal.STOPPED);
      return;
    }
    try {
      Deferred.queuePush(x, row, node, label, ticket);
    } catch (IllegalStateException full) {
      x.at(node.index, Activity.DEFERRED_WORK);
      Lifecycle.fault(x, row, full);
    }
  }

  private Result refuse(Page page, int row, Command command, StateNode node, Refusal refusal) {
    if (engine.isBusy()) {
      return Signals.refuse(x, page.crowd.table.entities.get(row), command, node, refusal);
    }
    int mark = begin(page);
    try {
      Requests.refuseAsStep(x, row, command, node, refusal);
      Deferred.settle(x, row);
      return Result.REFUSED;
    } finally {
      engine.endCall(mark);
    }
  }

  public void send(int place, Event event, float payload, float delay, @Nullable Object message) {
    Executor caller = engine.team.executor();
    if (caller.confined) {
      Outbox.addEvent(caller, Outbox.Kind.SEND, place, event, payload, delay, message);
      return;
    }
    Crowd crowd = directory.crowdAt(place);
    int index = crowd.indexOf(event);
    if (index != ChartSpec.NONE) {
      EventQueue.send(x.stage, crowd, directory.rowAt(place), index, payload, delay, message);
    } else {
      noteUndeclared(place, event);
    }
  }

  /** Queues an event for every entity of a crowd, or for none if one has no room. */
  public void broadcast(
      Crowd crowd, Event event, float payload, float delay, @Nullable Object message) {
    int index = crowd.indexOf(event);
    if (index != ChartSpec.NONE) {
      EventQueue.broadcast(x.stage, crowd, index, payload, delay, message);
    }
  }

  public void raise(int place, Event event, float payload, @Nullable Object message) {
    Executor caller = engine.team.executor();
    if (caller.confined) {
      Outbox.addEvent(caller, Outbox.Kind.RAISE, place, event, payload, 0, message);
      return;
    }
    int index = directory.crowdAt(place).indexOf(event);
    if (index != ChartSpec.NONE) {
      raise(place, index, payload, message);
    } else {
      noteUndeclared(place, event);
    }
  }

  private void raise(int place, int event, float payload, @Nullable Object message) {
    Page page = directory.pageAt(place);
    int row = page.row(place);
    if (x.isFor(page.crowd, row)) {
      Deferred.raise(x, row, event, payload, message);
    } else if (engine.isBusy()) {
      engine.mailbox.post(place, Mailbox.RAISE, event, ChartSpec.NONE, payload, message);
    } else {
      int mark = begin(page);
      try {
        raiseNow(x, row, event, payload, message);
        Deferred.settle(x, row);
      } finally {
        engine.endCall(mark);
      }
    }
  }

  static void raiseNow(Executor x, int row, int event, float payload, @Nullable Object message) {
    Lifecycle.startIfNew(x, row);
    if (x.table.running.contains(row) && !x.table.leaving.contains(row)) {
      Delivery.raise(x, row, event, payload, message);
    } else {
      x.crowd.watched.note(
          row, Happening.DROPPED_WHILE_STOPPED, x.crowd.chart.spec.events().get(event));
    }
  }

  private void noteUndeclared(int place, Event event) {
    Page page = directory.pageAt(place);
    page.crowd.watched.note(page.row(place), Happening.DROPPED_AS_UNDECLARED, event.name());
  }

  /** Raises an event on the entities of a crowd that take input. */
  public void input(Crowd crowd, Event event, float payload, @Nullable Object message) {
    int index = crowd.indexOf(event);
    boolean outside = !engine.isBusy();
    int mark = outside ? engine.beginCall() : 0;
    Table table = crowd.table;
    try {
      for (int i = 0; i < crowd.pages.size() && index != ChartSpec.NONE; i++) {
        Page page = crowd.pages.get(i);
        long rows = table.seated(page.index) & ~table.noInput.word(page.index);
        for (long rest = rows; rest != 0; rest &= rest - 1) {
          int row = Rows.first(page.index, rest);
          if (!table.isStopped(row) && !table.schedule.isDeactivated(row)) {
            raise(page.place(row), index, payload, message);
          }
        }
      }
    } finally {
      if (outside) {
        engine.endCall(mark);
      }
    }
  }

  /** Makes a call that has waited in an outbox, as the callback that asked for it. */
  void replay(Outbox.Entry entry) {
    int row = x.moveTo(entry.caller);
    x.row = row;
    x.at(entry.callingState, entry.activity);
    Page target = directory.pageAt(entry.target);
    try {
      switch (entry.kind) {
        case FAULT -> x.fail((Throwable) Objects.requireNonNull(entry.object));
        case SEND ->
            EventQueue.send(
                x.stage,
                target.crowd,
                target.row(entry.target),
                entry.subject,
                entry.payload,
                entry.delay,
                entry.object);
        case RAISE -> raise(entry.target, entry.subject, entry.payload, entry.object);
        case REQUEST ->
            requestResolved(
                entry.target,
                entry.command,
                target.crowd.chart.stateOrNull(entry.subject),
                entry.label,
                entry.object);
        case LABEL -> Labels.start(x, row, x.callingState(), entry.label);
      }
    } catch (Throwable cause) {
      x.fail(cause);
    }
    Lifecycle.abandonFailed(x);
  }
}
