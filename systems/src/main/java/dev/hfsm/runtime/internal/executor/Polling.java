package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.table.internal.Bits;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;

/** The polled pass: one a frame for each row, and none for a row that sleeps. */
public final class Polling {
  /**
   * Joining a roster costs as much as some passes. Where more rows of a page than this are awake,
   * they may well be woken again at once, so they get the chance only once in so many frames.
   */
  private static final int FEW = 16;

  private static final int FRAMES_TO_A_CHANCE = 16;

  private static final Apart LOOK = new Apart(Polling::look);
  private static final Apart LOOK_IN_FULL = new Apart(Polling::lookInFull);

  private Polling() {}

  /**
   * Which rows have their pass in a walk: those that any thread may look at, the others, or all.
   */
  public enum Share {
    SHARED,
    ALONE,
    ALL;

    long of(Crowd crowd, int page) {
      if (this == ALL) {
        return -1;
      }
      long bound = crowd.active(crowd.code.lookingAlone, page) | crowd.watched.rowIn(page);
      return this == ALONE ? bound : ~bound;
    }
  }

  /** Puts on the docket a crowd's pages in which not every row sleeps through a walk. */
  public static void list(Stage stage, Crowd crowd, Share share) {
    Table table = crowd.table;
    for (int page = 0, pages = crowd.pages.size(); page < pages; page++) {
      long rows = table.rostered.word(page) & ~passing(crowd, page, share);
      if (crowd.inPhase) {
        rows |= stage.sleeps ? table.sleep.mayBeDue(page) | table.triggered.word(page) : -1;
        rows |= crowd.pending.polled.word(page);
      }
      stage.directory.docket.put(crowd.pageId(page), rows);
    }
  }

  /** Lets the rows of a block choose that get this frame, but for those that await batch code. */
  public static void select(Executor x, Block block, Share share) {
    Directory directory = x.stage.directory;
    if (block.roster != null) {
      block.roster.check(x, share);
    }
    Agenda agenda = x.agenda;
    agenda.list(block, directory.docket);
    for (int item = 0; item < agenda.size(); item++) {
      Crowd crowd = directory.crowd(agenda.pageId(item));
      int page = directory.index(agenda.pageId(item));
      boolean looks = crowd.inPhase && !crowd.plan.gathers;
      agenda.setRows(
          item,
          looks ? owed(crowd, page, share.of(crowd, page)) & awake(x.stage, crowd.table, page) : 0);
    }
    x.prefetch.fetch(Prefetch.Purpose.LOOKS, agenda, block);
    for (int item = 0; item < agenda.size(); item++) {
      if (agenda.rows(item) != 0) {
        x.moveToPage(agenda.pageId(item));
        LOOK.run(x, agenda.rows(item));
      }
    }
  }

  /** Returns the rows of a page that get a pass in a walk, unless they sleep. */
  static long passing(Crowd crowd, int page, Share share) {
    return crowd.inPhase ? unpolled(crowd, page, share.of(crowd, page)) : 0;
  }

  /**
   * Returns those of some rows that are owed their pass, and forgets that the others have had it.
   */
  static long owed(Crowd crowd, int page, long some) {
    long owed = unpolled(crowd, page, some);
    if ((crowd.pending.polled.word(page) & some) != 0) {
      crowd.pending.polled.removeAll(page, some);
    }
    return owed;
  }

  private static long unpolled(Crowd crowd, int page, long some) {
    return crowd.table.schedule.framed.word(page) & some & ~crowd.pending.polled.word(page);
  }

  static long awake(Stage stage, Table table, int page) {
    return stage.sleeps ? table.sleep.due(page) | table.triggered.word(page) : -1;
  }

  /** Runs the pass for some rows. Those that choose nothing fall asleep if they can. */
  static void look(Executor x, long rows) {
    if (rows == 0) {
      return;
    }
    x.pass.waiting = 0;
    x.pass.told = x.crowd.pending.told.word(x.page);
    long undecided = Glances.poll(x, rows);
    if (undecided != 0) {
      LOOK_IN_FULL.run(x, undecided);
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
            && !x.plan.gathers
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

  /** Puts on the docket a crowd's pages in which a row has chosen. */
  public static void listChoices(Stage stage, Crowd crowd) {
    for (int page = 0, pages = crowd.pages.size(); page < pages; page++) {
      stage.directory.docket.put(crowd.pageId(page), crowd.pending.choices.rows(page));
    }
  }

  /** Takes and settles what the rows of a block have chosen. */
  public static void takeAll(Executor x, Block block) {
    Agenda agenda = x.agenda;
    Directory directory = x.stage.directory;
    agenda.list(block, directory.docket);
    for (int item = 0; item < agenda.size(); item++) {
      int id = agenda.pageId(item);
      agenda.setRows(item, directory.crowd(id).pending.choices.rows(directory.index(id)));
    }
    x.prefetch.fetch(Prefetch.Purpose.CHANGES, agenda, block);
    for (int item = 0; item < agenda.size(); item++) {
      x.moveToPage(agenda.pageId(item));
      take(x, agenda.rows(item));
    }
  }

  private static void take(Executor x, long rows) {
    Taking.take(x, rows);
    x.cargo.clear();
    Deferred.settleAll(x, -1);
    Glances.rest(x, rows);
    Errands.renew(x, rows);
  }

  static void clearTriggers(Executor x, long rows) {
    long triggered = x.table.triggered.word(x.page) & rows;
    if (triggered != 0) {
      x.table.triggered.removeAll(x.page, triggered);
      for (TriggerValues trigger : x.table.triggers) {
        trigger.seen(x.page, triggered);
      }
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
