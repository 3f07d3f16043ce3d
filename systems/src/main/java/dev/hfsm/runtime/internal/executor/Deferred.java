package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/** The work that an entity's own callbacks put off, and the order in which it settles. */
public final class Deferred {
  private static final Command[] COMMANDS = Command.values();

  /** How many of the last rounds before a fault are taken for its cycle. */
  private static final int CYCLE_ROUNDS = 30;

  private static final Apart SETTLE = new Apart(Deferred::settleEach);

  private Deferred() {}

  static boolean hasRequest(Executor x, int row) {
    return !x.crowd.pending.requests.isEmpty(row);
  }

  public static Result request(
      Executor x,
      int row,
      Command command,
      @Nullable StateNode state,
      int label,
      @Nullable Object message) {
    x.requireEffects();
    x.turnEnded = true;
    Refusal refusal = objection(x, row, command);
    if (refusal != null) {
      return Signals.refuse(x, x.entities[row], command, state, refusal);
    }
    Pending pending = x.crowd.pending;
    pending.requests.append(
        row, command.ordinal(), state == null ? ChartSpec.NONE : state.index, label, 0, message);
    pending.chained.set(row, x.changing);
    pending.unsettled.add(row);
    return Result.DEFERRED;
  }

  private static @Nullable Refusal objection(Executor x, int row, Command command) {
    if (x.stopping
        || (x.table.isStopped(row) && command != Command.RESTART && command != Command.START)) {
      return Refusal.STOPPED;
    }
    if (x.chained) {
      return Refusal.CHAINED;
    }
    return hasRequest(x, row) ? Refusal.ANOTHER_DEFERRED : null;
  }

  public static void raise(
      Executor x, int row, int event, float payload, @Nullable Object message) {
    x.requireEffects();
    Pending pending = x.crowd.pending;
    if (!x.table.isStopped(row)) {
      x.crowd.requireRoom(pending.raised.size(row), row, "raised events");
      pending.raised.append(row, event, 0, 0, payload, message);
      pending.unsettled.add(row);
    }
  }

  /** Queues a push of an entity that is not stopped. The message may be a {@link PushTicket}. */
  public static void queuePush(
      Executor x, int row, StateNode state, int label, @Nullable Object message) {
    x.requireEffects();
    x.turnEnded = true;
    x.crowd.requireRoom(x.table.pushes.size(row), row, "queued pushes");
    x.table.pushes.append(row, 0, state.index, label, 0, message);
    x.crowd.pending.unsettled.add(row);
  }

  /** Queues a push that the row's own callback asks for, or refuses it. */
  public static void offerPush(Executor x, int row, StateNode state, int label, PushTicket ticket) {
    if (state.isRoot() || x.table.isStopped(row)) {
      Refusal refusal = state.isRoot() ? Refusal.NOT_IN_FSM : Refusal.STOPPED;
      Signals.refuse(x, x.entities[row], Command.PUSH_QUEUED, state, refusal);
    } else {
      queuePush(x, row, state, label, ticket);
    }
  }

  /** Has a choice state that has just been entered evaluate its transitions. */
  static void decide(Executor x, int row, int choice) {
    x.crowd.pending.decisions.append(row, 0, choice, 0, 0, null);
    x.crowd.pending.unsettled.add(row);
  }

  /** Settles those of some rows of the executor's page whose callbacks have deferred something. */
  public static void settleAll(Executor x, long rows) {
    long unsettled = rows & x.crowd.pending.unsettled.word(x.page);
    if (unsettled != 0) {
      SETTLE.run(x, unsettled);
    }
  }

  private static void settleEach(Executor x, long rows) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      settle(x, Rows.first(x.page, rest), 0);
    }
  }

  public static void settle(Executor x, int row) {
    if (x.crowd.pending.unsettled.contains(row) || !x.table.pushes.isEmpty(row)) {
      settle(x, row, 0);
    }
  }

  /** Settles a row that has already used up some of its rounds. */
  public static void settle(Executor x, int row, int roundsUsed) {
    int rounds = roundsUsed;
    while (x.isLive(row) && hasWork(x, row)) {
      if (++rounds > Limits.ROUNDS - CYCLE_ROUNDS) {
        x.cycle.add(x.paths.innermost(row, x.plan.chart.root));
      }
      if (rounds > Limits.ROUNDS) {
        faultForCycle(x, row);
      } else {
        runNext(x, row);
      }
    }
    if (x.isLive(row)) {
      Attachments.settle(x, row);
    }
    x.crowd.pending.unsettled.remove(row);
    if (!x.cycle.isEmpty()) {
      x.cycle.clear();
    }
  }

  /** Faults a row that has had more rounds than it may. */
  public static void faultForCycle(Executor x, int row) {
    StateNode state = x.paths.innermost(row, x.plan.chart.root);
    x.cycle.add(state);
    x.at(state.index, Activity.DEFERRED_WORK);
    Lifecycle.fault(
        x,
        row,
        new IllegalStateException(
            "Deferred work has not settled after "
                + Limits.ROUNDS
                + " rounds, in the states "
                + x.cycle
                + ". Break the cycle, for instance with send instead of raise."));
    x.cycle.clear();
  }

  private static boolean hasWork(Executor x, int row) {
    Pending pending = x.crowd.pending;
    return hasRequest(x, row)
        || !pending.decisions.isEmpty(row)
        || !pending.raised.isEmpty(row)
        || possiblePush(x.table, row) != RowQueue.END;
  }

  private static void runNext(Executor x, int row) {
    Pending pending = x.crowd.pending;
    int push = possiblePush(x.table, row);
    if (hasRequest(x, row)) {
      int entry = pending.requests.first(row);
      Command command = COMMANDS[pending.requests.what.get(entry)];
      run(x, row, command, pending.requests, entry, pending.chained.contains(row));
    } else if (!pending.decisions.isEmpty(row)) {
      int entry = pending.decisions.first(row);
      StatePlan choice = x.plan.states[pending.decisions.state.get(entry)];
      pending.decisions.remove(row, entry);
      if (x.paths.isAlive(row, choice.node)) {
        x.cargo.remove(row);
        Selector.decide(x, choice, Rows.bit(row));
        Taking.take(x, Rows.bit(row));
      }
    } else if (push != RowQueue.END) {
      run(x, row, Command.PUSH, x.table.pushes, push, false);
    } else {
      RowQueue raised = pending.raised;
      int entry = raised.first(row);
      int event = raised.what.get(entry);
      float payload = raised.payload.get(entry);
      Object message = raised.message.get(entry);
      raised.remove(row, entry);
      Delivery.raise(x, row, event, payload, message);
    }
  }

  private static void run(
      Executor x, int row, Command command, RowQueue queue, int entry, boolean isChained) {
    StateNode state = x.plan.chart.stateOrNull(queue.state.get(entry));
    int label = queue.detail.get(entry);
    Object message = queue.message.get(entry);
    queue.remove(row, entry);
    if (message instanceof PushTicket ticket) {
      ticket.markDone();
      message = ticket.message;
    }
    Requests.run(x, row, command, state, label, message, isChained);
  }

  private static int possiblePush(Table table, int row) {
    RowQueue pushes = table.pushes;
    if (!table.running.contains(row)) {
      return RowQueue.END;
    }
    int entry = pushes.first(row);
    while (entry != RowQueue.END) {
      StateNode target = table.chart.states[pushes.state.get(entry)];
      StateNode scope = Changes.scopeFor(table, row, target);
      if (Changes.obstacle(table, row, scope, target, true) == null) {
        break;
      }
      entry = pushes.next(row, entry);
    }
    return entry;
  }
}
