package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Task;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Tickets;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/** Starts and cancels the game's tasks, and applies their answers. */
public final class Tasks {
  private Tasks() {}

  static void start(Executor x, StatePlan state, int row) {
    Tickets tickets = x.table.tickets;
    Object code = prepare(x, state, row);
    long ticket = x.stage.replies.issue(x.placeOf(row));
    int entry = tickets.add(row, state.node, Tickets.OPEN, ticket, null);
    if (code instanceof Binding.OfFuture<?> form) {
      CompletableFuture<?> future =
          Objects.requireNonNull(form.start().apply(x), "The task gave null for its future.");
      tickets.entries.message.set(entry, future);
      Replies replies = x.stage.replies;
      CompletableFuture<?> unused =
          future.whenComplete((value, failure) -> replies.add(ticket, failure == null));
    } else {
      ((Task) code).start(x, ticket);
    }
  }

  /** Makes a state's task the running callback, and returns its code. */
  private static Object prepare(Executor x, StatePlan state, int row) {
    Site site = Objects.requireNonNull(state.script.task);
    x.row = row;
    x.at(state.index, Activity.TASK);
    Questions.load(x, site, row);
    return x.crowd.code.at(site).code;
  }

  /** Closes a state's ticket, and cancels the task if that was open. */
  static void cancel(Executor x, StatePlan state, int row) {
    Tickets tickets = x.table.tickets;
    int entry = tickets.entries.find(row, state.index);
    if (entry == RowQueue.END) {
      return;
    }
    long ticket = tickets.numbers.get(entry);
    boolean started = tickets.entries.what.get(entry) != Tickets.UNSTARTED;
    Object future = tickets.entries.message.get(entry);
    tickets.entries.remove(row, entry);
    if (future instanceof CompletableFuture<?> pending) {
      pending.cancel(true);
    } else if (started && prepare(x, state, row) instanceof Task task) {
      task.cancel(x, ticket);
    }
  }

  /** Cancels, as one step, the tasks of a row that a changed machine does not have any more. */
  public static void cancelChanged(Executor x, int row, Predicate<StateNode> hasChanged) {
    Tickets tickets = x.table.tickets;
    for (int index = x.plan.states.length - 1;
        index >= 0 && !tickets.entries.isEmpty(row);
        index--) {
      StatePlan state = x.plan.states[index];
      if (hasChanged.test(state.node) && tickets.entries.find(row, index) != RowQueue.END) {
        cancel(x, state, row);
        tickets.add(row, state.node, Tickets.UNSTARTED, 0, null);
      }
    }
  }

  /** Step 1 for a row: applies its answers, and starts the tasks that have no ticket. */
  static void advance(Executor x, int row) {
    Tickets tickets = x.table.tickets;
    RowQueue entries = tickets.entries;
    tickets.due.remove(row);
    try {
      for (int entry = nextDue(x, row);
          entry != RowQueue.END && x.isLive(row);
          entry = nextDue(x, row)) {
        StatePlan state = x.plan.states[entries.state.get(entry)];
        int stage = entries.what.get(entry);
        Object future = entries.message.get(entry);
        entries.remove(row, entry);
        if (stage == Tickets.UNSTARTED) {
          start(x, state, row);
          continue;
        }
        if (stage == Tickets.SUCCEEDED && future instanceof CompletableFuture<?> done) {
          store(x, (Binding.OfFuture<?>) prepare(x, state, row), done);
        }
        Outcomes.conclude(x.table, row, state.node, stage == Tickets.SUCCEEDED);
      }
    } catch (Throwable cause) {
      x.fail(cause);
    }
    Lifecycle.abandonFailed(x);
    Deferred.settle(x, row);
  }

  @SuppressWarnings("unchecked") // The same binding made the future.
  private static <T> void store(Executor x, Binding.OfFuture<T> form, CompletableFuture<?> done) {
    form.store().accept(x, (T) done.join());
  }

  /** Returns an answer, or else the outermost task that can start. One that cannot stays due. */
  private static int nextDue(Executor x, int row) {
    RowQueue entries = x.table.tickets.entries;
    int outermost = RowQueue.END;
    for (int entry = entries.first(row); entry != RowQueue.END; entry = entries.next(row, entry)) {
      int stage = entries.what.get(entry);
      int state = entries.state.get(entry);
      if (stage == Tickets.SUCCEEDED || stage == Tickets.FAILED) {
        return entry;
      }
      if (stage == Tickets.UNSTARTED && !x.paths.isActive(row, x.plan.chart.states[state])) {
        x.table.tickets.due.add(row);
      } else if (stage == Tickets.UNSTARTED
          && (outermost == RowQueue.END || state < entries.state.get(outermost))) {
        outermost = entry;
      }
    }
    return outermost;
  }
}
