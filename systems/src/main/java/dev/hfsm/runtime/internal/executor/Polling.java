package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.table.internal.Bits;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;

/** The polled pass: one a frame for each row, and none for a row that sleeps. */
public final class Polling {
  private Polling() {}

  /** Lets those of some rows of a page choose that get this frame, and clears their triggers. */
  public static void select(Executor x, Page page, long some) {
    Crowd crowd = page.crowd;
    long rows = owed(crowd, page.index, some);
    long awake = awake(x.stage, crowd.table, page.index, rows);
    boolean readsFields = rows != awake && crowd.code.watchedFields.length > 0;
    if (awake != 0 || readsFields) {
      x.moveTo(page);
      look(x, readsFields ? awake | Sleep.strayed(x, rows ^ awake) : awake);
    }
  }

  /** Returns those of some rows that are owed their pass in this frame. */
  static long owed(Crowd crowd, int page, long some) {
    Bits polled = crowd.pending.polled;
    long had = polled.word(page) & some;
    if (had != 0) {
      polled.removeAll(page, had);
    }
    return crowd.table.schedule.framed.word(page) & some & ~had;
  }

  static long awake(Stage stage, Table table, int page, long rows) {
    if (!stage.sleeps || rows == 0) {
      return rows;
    }
    long awake = table.sleep.due(page);
    for (TriggerValues trigger : table.triggers) {
      awake |= trigger.unseen.word(page);
    }
    return awake & rows;
  }

  /** Runs the pass for some rows. Those that choose nothing fall asleep if they can. */
  static void look(Executor x, long rows) {
    if (rows == 0) {
      return;
    }
    x.pass.waiting = 0;
    long undecided = Glances.select(x, x.plan.glances, rows, true);
    if (undecided != 0) {
      lookInFull(x, undecided);
    }
    clearTriggers(x, rows & ~x.pass.waiting);
  }

  private static void lookInFull(Executor x, long rows) {
    Selector.select(x, rows, ChartSpec.NONE, true);
    Bits awake = x.table.sleep.awake;
    long quiet = rows & x.live & ~x.pass.restless & ~x.crowd.pending.choices.rows(x.page);
    if (quiet != 0 && x.stage.sleeps) {
      quiet &= ~Sleep.arm(x, quiet);
    }
    awake.setWord(x.page, (awake.word(x.page) | rows) & ~quiet);
  }

  /** Takes and settles what the rows of the executor's page have chosen. */
  public static void takeAll(Executor x) {
    long rows = x.crowd.pending.choices.rows(x.page);
    Taking.take(x, rows);
    x.dropCarried();
    Deferred.settleAll(x, -1);
    Glances.rest(x, rows);
  }

  static void clearTriggers(Executor x, long rows) {
    for (TriggerValues trigger : x.table.triggers) {
      trigger.seen(x.page, rows);
    }
  }

  /** Gives one row its polled pass unless it has had it, and takes what it chose. */
  public static void poll(Executor x, int row) {
    Bits polled = x.crowd.pending.polled;
    if (!polled.contains(row) && x.table.running.contains(row) && x.isLive(row)) {
      look(x, Rows.bit(row));
      Taking.take(x, Rows.bit(row));
      Deferred.settle(x, row);
    }
    polled.remove(row);
  }
}
