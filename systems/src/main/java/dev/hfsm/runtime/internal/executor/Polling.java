package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.table.internal.Bits;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;
import java.util.Arrays;

/** The polled pass: one a frame for each row, and none for a row that sleeps. */
public final class Polling {
  /**
   * Joining a roster costs as much as some passes. Where more rows of a page than this are awake,
   * they may well be woken again at once, so they get the chance only once in so many frames.
   */
  private static final int FEW = 16;

  private static final int FRAMES_TO_A_CHANCE = 16;

  private Polling() {}

  /**
   * Which rows have their pass in a walk: those that any thread may look at, the others, or all.
   */
  public enum Share {
    SHARED,
    ALONE,
    ALL;

    long of(Page page) {
      Crowd crowd = page.crowd;
      if (this == ALL || !crowd.inPhase) {
        return crowd.inPhase ? -1 : 0;
      }
      long bound =
          crowd.active(crowd.code.lookingAlone, page.index) | crowd.watched.rowIn(page.index);
      return this == ALONE ? bound : ~bound;
    }
  }

  /** Lets the rows of a block choose that get this frame, but for those that await batch code. */
  public static void select(Executor x, Block block, Share share) {
    Page[] pages = block.pages;
    Roster roster = block.roster;
    if (roster != null && openSleepers(x, pages, share)) {
      roster.check(x);
    }
    for (Page page : pages) {
      Crowd crowd = page.crowd;
      if (crowd.inPhase && !crowd.plan.gathers) {
        long rows = owed(crowd, page.index, share.of(page));
        long awake = awake(x.stage, crowd.table, page.index, rows);
        if (awake != 0) {
          x.moveTo(page);
          look(x, awake);
        }
      }
    }
  }

  /**
   * Opens the seats of the rows that sleep through a pass, and returns whether a roster has any.
   */
  private static boolean openSleepers(Executor x, Page[] pages, Share share) {
    Arrays.fill(x.open, -1);
    long any = 0;
    for (Page page : pages) {
      Table table = page.crowd.table;
      long rostered = table.rostered.word(page.index);
      if (rostered != 0) {
        long owed =
            table.schedule.framed.word(page.index)
                & share.of(page)
                & ~page.crowd.pending.polled.word(page.index);
        long sleeping = rostered & owed & ~awake(x.stage, table, page.index, owed);
        any |= sleeping;
        Visits.close(x, page, rostered ^ sleeping);
      }
    }
    return any != 0;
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
    x.pass.told = x.crowd.pending.told.word(x.page);
    long undecided = Glances.select(x, x.plan.glances, rows, true);
    if (undecided != 0) {
      lookInFull(x, undecided);
    }
    if (x.pass.told != 0) {
      x.pass.told = 0;
      x.crowd.pending.told.setWord(x.page, 0);
    }
    clearTriggers(x, rows & ~x.pass.waiting);
  }

  private static void lookInFull(Executor x, long rows) {
    x.pass.trail.clear();
    x.pass.trailing =
        x.stage.sleeps
            && Roster.isWorthAsking(x)
            && (Long.bitCount(rows) <= FEW || (x.stage.polls + x.pageId) % FRAMES_TO_A_CHANCE == 0);
    Selector.select(x, rows, ChartSpec.NONE, true);
    x.pass.trailing = false;
    Bits awake = x.table.sleep.awake;
    long quiet = rows & x.live & ~x.pass.restless & ~x.crowd.pending.choices.rows(x.page);
    if (quiet != 0 && x.stage.sleeps) {
      quiet &= ~Sleep.arm(x, quiet);
    }
    awake.setWord(x.page, (awake.word(x.page) | rows) & ~quiet);
  }

  /**
   * Takes and settles what the rows of the executor's page have chosen.
   *
   * @param shared whether threads share the next pass, which is then the cheaper way to sleep
   */
  public static void takeAll(Executor x, boolean shared) {
    long rows = x.crowd.pending.choices.rows(x.page);
    Taking.take(x, rows);
    x.dropCarried();
    Deferred.settleAll(x, -1);
    Glances.rest(x, shared ? 0 : rows);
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
