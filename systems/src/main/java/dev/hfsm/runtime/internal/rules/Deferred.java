package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The work that an entity's own callbacks put off, and the order in which it settles. */
public final class Deferred {
  private static final Command[] COMMANDS = Command.values();

  /** How many of the last rounds before a fault are taken for its cycle. */
  private static final int CYCLE_ROUNDS = 30;

  private final Crowd crowd;
  private final Table table;
  private final Context context;

  /** At most one entry: {@code what} is the command, {@code detail} the label. */
  private final RowQueue requests;

  private final RowSet chained;
  private final RowQueue decisions;
  private final RowQueue raised;
  private final RowSet unsettled;
  private final Set<StateNode> cycle = new LinkedHashSet<>();

  public Deferred(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.context = crowd.context;
    requests = new RowQueue(table.scratch);
    chained = new RowSet(table.scratch);
    decisions = new RowQueue(table.scratch);
    raised = new RowQueue(table.scratch);
    unsettled = new RowSet(table.scratch);
  }

  public boolean hasRequest(int row) {
    return !requests.isEmpty(row);
  }

  /** Defers a request; a null state stands for the root's current child. */
  public Result request(
      int row, Command command, @Nullable StateNode state, int label, @Nullable Object message) {
    context.requireEffects();
    context.turnEnded = true;
    Refusal refusal = objection(row, command);
    if (refusal != null) {
      return crowd.signals.refuse(row, command, state, refusal);
    }
    requests.append(
        row, command.ordinal(), state == null ? ChartSpec.NONE : state.index, label, 0, message);
    chained.set(row, context.changing);
    unsettled.add(row);
    return Result.DEFERRED;
  }

  private @Nullable Refusal objection(int row, Command command) {
    if (context.stopping
        || (table.isStopped(row) && command != Command.RESTART && command != Command.START)) {
      return Refusal.STOPPED;
    }
    if (context.chained) {
      return Refusal.CHAINED;
    }
    return hasRequest(row) ? Refusal.ANOTHER_DEFERRED : null;
  }

  public void raise(int row, int event, float payload, @Nullable Object message) {
    context.requireEffects();
    if (!table.isStopped(row)) {
      crowd.requireRoom(raised.size(row), row, "raised events");
      raised.append(row, event, 0, 0, payload, message);
      unsettled.add(row);
    }
  }

  /** Queues a push of an entity that is not stopped. The message may be a {@link PushTicket}. */
  public void queuePush(int row, StateNode state, int label, @Nullable Object message) {
    context.requireEffects();
    context.turnEnded = true;
    crowd.requireRoom(table.pushes.size(row), row, "queued pushes");
    table.pushes.append(row, 0, state.index, label, 0, message);
    unsettled.add(row);
  }

  /** Has a choice state that has just been entered evaluate its transitions. */
  void decide(int row, StateNode choice) {
    decisions.append(row, 0, choice.index, 0, 0, null);
    unsettled.add(row);
  }

  void discard(int row) {
    requests.clear(row);
    decisions.clear(row);
    raised.clear(row);
    table.pushes.clear(row);
    unsettled.remove(row);
    crowd.delivery.discard(row);
  }

  /** Settles the rows whose callbacks deferred something during a sweep. */
  public void settleAll() {
    for (int row = unsettled.next(0); row != RowSet.END; row = unsettled.next(row + 1)) {
      settle(row);
    }
  }

  public void settle(int row) {
    if (unsettled.contains(row) || !table.pushes.isEmpty(row)) {
      settle(row, 0);
    }
  }

  /** Settles a row that has already used up some of its rounds. */
  public void settle(int row, int roundsUsed) {
    int rounds = roundsUsed;
    while (!table.leaving.contains(row) && hasWork(row)) {
      if (++rounds > Limits.ROUNDS - CYCLE_ROUNDS) {
        cycle.add(table.paths.innermost(row, table.chart.root));
      }
      if (rounds > Limits.ROUNDS) {
        faultForCycle(row);
      } else {
        runNext(row);
      }
    }
    unsettled.remove(row);
    cycle.clear();
  }

  /** Faults a row that has had more rounds than it may. */
  public void faultForCycle(int row) {
    StateNode state = table.paths.innermost(row, table.chart.root);
    cycle.add(state);
    context.at(state, Activity.DEFERRED_WORK);
    crowd.fault(
        row,
        new IllegalStateException(
            "Deferred work has not settled after "
                + Limits.ROUNDS
                + " rounds, in the states "
                + cycle
                + ". Break the cycle, for instance with send instead of raise."));
    cycle.clear();
  }

  private boolean hasWork(int row) {
    return hasRequest(row)
        || !decisions.isEmpty(row)
        || !raised.isEmpty(row)
        || possiblePush(row) != RowQueue.END;
  }

  private void runNext(int row) {
    int push = possiblePush(row);
    if (hasRequest(row)) {
      int entry = requests.first(row);
      run(row, COMMANDS[requests.what.get(entry)], requests, entry, chained.contains(row));
    } else if (!decisions.isEmpty(row)) {
      StateNode choice = table.chart.states[decisions.state.get(decisions.first(row))];
      decisions.remove(row, decisions.first(row));
      if (table.paths.isAlive(row, choice)) {
        crowd.selector.decide(row, choice);
        crowd.choices.take(row);
      }
    } else if (push != RowQueue.END) {
      run(row, Command.PUSH, table.pushes, push, false);
    } else {
      int entry = raised.first(row);
      int event = raised.what.get(entry);
      float payload = raised.payload.get(entry);
      Object message = raised.message.get(entry);
      raised.remove(row, entry);
      crowd.delivery.deliver(row, event, payload, message);
    }
  }

  private void run(int row, Command command, RowQueue queue, int entry, boolean isChained) {
    StateNode state = table.chart.stateOrNull(queue.state.get(entry));
    int label = queue.detail.get(entry);
    Object message = queue.message.get(entry);
    queue.remove(row, entry);
    if (message instanceof PushTicket ticket) {
      ticket.markDone();
      message = ticket.message;
    }
    crowd.requests.run(row, command, state, label, message, isChained);
  }

  private int possiblePush(int row) {
    RowQueue pushes = table.pushes;
    if (!table.running.contains(row)) {
      return RowQueue.END;
    }
    int entry = pushes.first(row);
    while (entry != RowQueue.END) {
      StateNode target = table.chart.states[pushes.state.get(entry)];
      if (crowd.changes.obstacle(row, crowd.changes.scopeFor(row, target), target, true) == null) {
        break;
      }
      entry = pushes.next(row, entry);
    }
    return entry;
  }
}
