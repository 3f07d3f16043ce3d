package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Audience;
import dev.hfsm.runtime.internal.plan.Glance;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Rows;
import org.jspecify.annotations.Nullable;

/** Delivers an event: its handlers, and then a pass. */
public final class Delivery {
  private Delivery() {}

  /** Delivers an instant event to one row, as one step, or queues it if a state defers it. */
  public static void raise(
      Executor x, int row, int event, float payload, @Nullable Object message) {
    // The queue may hold events that an earlier version of the machine has deferred.
    boolean mayWait = x.plan.defers || !x.table.inbox.queue.isEmpty(row);
    if (mayWait && EventQueue.joinIfDeferred(x, row, event, payload, message)) {
      return;
    }
    long rows = Rows.bit(row);
    x.cargo.put(row, payload, message);
    long handled = handle(x, event, rows);
    offerAlone(x, event, rows & ~x.consumed, handled);
    x.cargo.remove(row);
  }

  /** Delivers an event of the executor's wave to its rows, and settles them. */
  static void deliver(Executor x, int event, long some) {
    Wave wave = x.wave;
    Pending pending = x.crowd.pending;
    for (long rest = some & wave.cargo.rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      x.cargo.copy(row, wave.cargo);
    }
    long handled = handle(x, event, some & ~wave.returned) | wave.handled;
    long rows = some & ~x.consumed & x.live;
    long offered = offered(x, x.plan.audienceOf(event), rows);
    long owed = 0;
    if (offered != 0) {
      long first = offered & ~pending.polled.word(x.page);
      long chose = select(x, offered ^ first, event, false) | select(x, first, event, true);
      Polling.clearTriggers(x, first);
      pending.polled.addAll(x.page, first);
      owed = first & pending.choices.rows(x.page) & ~chose;
      pending.owedSecondPass.addAll(x.page, owed);
      handled |= chose;
    }
    reportIgnored(x, event, rows & ~handled & ~owed);
    long moving = offered & pending.choices.rows(x.page);
    Taking.take(x, moving);
    x.cargo.clear();
    Deferred.settleAll(x, some);
    Glances.rest(x, moving);
    for (long rest = owed; rest != 0; rest &= rest - 1) {
      offerAgain(x, event, Rows.first(x.page, rest), handled);
    }
  }

  /** Gives an event its second pass, as polled transitions have won the first. */
  private static void offerAgain(Executor x, int event, int row, long handled) {
    RowSet owed = x.crowd.pending.owedSecondPass;
    boolean again = owed.contains(row) && x.isLive(row);
    owed.remove(row);
    if (again && EventQueue.isDeferred(x, row, event)) {
      EventQueue.putBack(x, row, event, (handled & Rows.bit(row)) != 0);
    } else if (again) {
      x.cargo.copy(row, x.wave.cargo);
      offerAlone(x, event, Rows.bit(row), handled);
      x.cargo.clear();
      Deferred.settle(x, row);
    }
  }

  private static void offerAlone(Executor x, int event, long rows, long handled) {
    long chose = select(x, rows, event, false);
    reportIgnored(x, event, rows & ~handled & ~chose);
    Taking.take(x, rows);
  }

  /** Runs a pass, and returns the rows that chose a transition on the event. */
  private static long select(Executor x, long rows, int event, boolean polled) {
    if ((rows & x.live) == 0) {
      return 0;
    }
    Audience audience = x.plan.audienceOf(event);
    Glance[] glances = polled ? audience.glancesWithPolled : audience.glancesAlone;
    x.pass.choseOnEvent = 0;
    long undecided = Glances.select(x, glances, rows & x.live);
    if (undecided != 0) {
      Selector.select(x, undecided, event, polled);
    }
    return x.pass.choseOnEvent;
  }

  /** Runs the handlers, and returns the rows in which any ran. */
  private static long handle(Executor x, int event, long rows) {
    Audience audience = x.plan.audienceOf(event);
    x.event = event;
    x.consumed = 0;
    Signals.send(x, Listeners.Signal.DELIVERED, x.plan.chart.root, rows);
    long handled = 0;
    for (int i = 0; i < audience.handling.length; i++) {
      StatePlan state = audience.handling[i];
      long reached = rows & ~x.consumed & x.paths.alive(state.node, x.page);
      if (reached != 0) {
        Actions.run(x, audience.handlers[i], state, Activity.HANDLE, reached);
        handled |= reached;
      }
    }
    Lifecycle.abandonFailed(x);
    return handled;
  }

  /** Returns those of some rows in which a list of an active state has a transition on an event. */
  private static long offered(Executor x, Audience audience, long rows) {
    long offered = rows & x.crowd.active(audience.offering, x.page);
    for (StatePlan fsm : audience.offeringToChildren) {
      long within = rows & ~offered & x.paths.members.of(fsm.index, x.page);
      for (long rest = within; rest != 0; ) {
        int child = Walk.child(x, fsm.node, rest);
        long group = Walk.group(x, child, rest);
        rest ^= group;
        offered |= child == Walk.NO_CHILD ? 0 : group;
      }
    }
    return offered;
  }

  private static void reportIgnored(Executor x, int event, long rows) {
    if (rows != 0 && x.stage.listeners.hear(Listeners.Signal.IGNORED)) {
      x.event = event;
      Signals.send(x, Listeners.Signal.IGNORED, x.plan.chart.root, rows);
      Lifecycle.abandonFailed(x);
    }
  }
}
