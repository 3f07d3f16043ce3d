package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.Audience;
import dev.hfsm.runtime.internal.code.StateCode;
import dev.hfsm.runtime.internal.code.Step;
import dev.hfsm.table.internal.Inbox;
import dev.hfsm.table.internal.RowList;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;

/** Delivers one queued event to all the rows that get it in a wave, state by state. */
final class Dispatch {
  private final Crowd crowd;
  private final Table table;
  private final Inbox inbox;
  private final Context context;
  private final RowList rows = new RowList();

  /** The receivers whose event may carry something. */
  private final RowList carriers = new RowList();

  /** The receivers that get a pass. */
  private final RowSet awaiting;

  Dispatch(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.inbox = table.inbox;
    this.context = crowd.context;
    awaiting = new RowSet(table.scratch);
  }

  /** Delivers an event whose payloads and messages are in the inbox. */
  void deliver(RowSet receivers, int event) {
    carriers.size = 0;
    if (inbox.hasCarried()) {
      receivers.list(receivers, table.nobody, carriers);
    }
    for (int i = 0; i < carriers.size; i++) {
      int row = carriers.rows[i];
      context.carry(row, inbox.payloads.get(row), inbox.messages.get(row));
    }
    Audience audience = crowd.program.audienceOf(event);
    context.event = event;
    handle(receivers, audience);
    select(receivers, audience, event);
    crowd.convoys.moveAll();
    crowd.convoys.arriveAll();
    for (int i = 0; i < carriers.size; i++) {
      context.carry(carriers.rows[i], 0, null);
    }
    for (int row = crowd.choices.next(0); row != RowSet.END; row = crowd.choices.next(row + 1)) {
      take(row, event);
    }
    crowd.deferred.settleAll();
    for (int i = 0; i < carriers.size; i++) {
      inbox.carry(carriers.rows[i], 0, null);
    }
  }

  private void handle(RowSet receivers, Audience audience) {
    receivers.removeAll(table.leaving);
    if (crowd.signals.hearsDeliveries()) {
      receivers.list(receivers, table.nobody, rows);
      crowd.runAll(crowd.signals.delivered, crowd.chart.root, Activity.LISTENER, rows);
    }
    RowSet consumed = crowd.delivery.consumed;
    for (StateCode state : audience.handling()) {
      receivers.list(state.members, consumed, rows);
      rows.removeAll(state.slot.exited);
      for (Step step : state.handlers(context.event)) {
        crowd.runAll(step, state.node, Activity.HANDLE, rows);
      }
    }
    receivers.removeAll(consumed);
    consumed.clear();
  }

  private void select(RowSet receivers, Audience audience, int event) {
    for (StateCode state : audience.offering()) {
      awaiting.addAll(receivers, state.members);
    }
    for (StateCode fsm : audience.offeringToChildren()) {
      receivers.list(fsm.members, awaiting, rows);
      for (int i = 0; i < rows.size; i++) {
        awaiting.set(rows.rows[i], table.paths.current(rows.rows[i], fsm.node) != null);
      }
    }
    awaiting.removeAll(table.leaving);
    crowd.polling.select(awaiting, event);
    awaiting.clear();
  }

  /** Takes a row's choices, and gives the event a second pass if only polled transitions won. */
  private void take(int row, int event) {
    RowSet owed = crowd.delivery.owedSecondPass;
    owed.set(row, !crowd.choices.hasOnEvent(row, event));
    crowd.choices.take(row);
    crowd.deferred.settle(row);
    boolean again = owed.contains(row) && !table.leaving.contains(row);
    owed.remove(row);
    if (again) {
      crowd.delivery.offer(row, event, inbox.payloads.get(row), inbox.messages.get(row));
      crowd.deferred.settle(row);
    }
  }
}
