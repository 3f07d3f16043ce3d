package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.RowList;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;

/** The polled pass: one a frame for each row, and none for a row that sleeps. */
public final class Polling {
  private final Crowd crowd;
  private final Table table;

  /** The rows that have had this frame's polled pass together with an event. */
  private final RowSet polled;

  public Polling(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    polled = new RowSet(table.scratch);
  }

  /** Lets every row that gets this frame choose, and clears its triggers. Nothing is taken. */
  public void selectAll() {
    RowSet framed = table.schedule.framed;
    RowList rows = crowd.engine.sweepRows;
    table.wakeDue(rows);
    if (crowd.engine.settings.sleep()) {
      for (RowSet restless : crowd.program.restless) {
        table.sleep.awake.addAll(restless, framed);
      }
      table.sleep.awake.list(framed, polled, rows);
      table.sleep.awake.moveTo(framed, polled, null);
    } else {
      framed.list(framed, polled, rows);
    }
    crowd.selector.selectAll(rows, ChartSpec.NONE, true);
    for (TriggerValues trigger : table.triggers) {
      trigger.unseen.moveTo(framed, polled, table.sleep.awake);
    }
    polled.clear();
  }

  /**
   * Gives rows a pass on an event. For those that have not had their polled pass, it is that too.
   */
  void select(RowSet receivers, int event) {
    RowList rows = crowd.engine.sweepRows;
    receivers.list(polled, table.nobody, rows);
    crowd.selector.selectAll(rows, event, false);
    receivers.list(receivers, polled, rows);
    crowd.selector.selectAll(rows, event, true);
    for (TriggerValues trigger : table.triggers) {
      trigger.unseen.moveTo(receivers, polled, table.sleep.awake);
    }
    polled.addAll(receivers, receivers);
  }

  /** Gives a row its polled pass again in its next frame. */
  public void forget(int row) {
    polled.remove(row);
  }

  /** Gives one row its polled pass unless it has had it, and takes what it chose. */
  public void poll(int row) {
    if (!polled.contains(row) && table.running.contains(row)) {
      crowd.selector.select(row, ChartSpec.NONE, true);
      for (TriggerValues trigger : table.triggers) {
        trigger.seen(row);
      }
      crowd.choices.take(row);
      crowd.deferred.settle(row);
    }
    forget(row);
  }
}
