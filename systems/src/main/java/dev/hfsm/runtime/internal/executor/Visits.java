package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;

/** Callbacks that run seat by seat through a block, for whatever machine each entity has. */
abstract class Visits {
  /** Enough for the few rows of a block that change in an ordinary frame. */
  private static final int LONGEST_BACKLOG = 64;

  final Block block;
  final Stage stage;

  /**
   * The place of a row in the high half, and in the low what to {@link #keep} for it. While threads
   * share the blocks, the world's thread notes changes of state here, so that the lineups stay in
   * the cache of the thread that runs them.
   */
  private final long[] backlog;

  private int waiting;

  Visits(Block block, Stage stage) {
    this.block = block;
    this.stage = stage;
    backlog = new long[stage.threaded ? LONGEST_BACKLOG : 0];
  }

  /** Replaces what is kept for a row. What the number means is up to the subclass. */
  abstract void keep(Crowd crowd, int row, int what);

  final boolean canPutOff(long rows) {
    return waiting + Long.bitCount(rows) <= backlog.length;
  }

  final void putOff(int place, int what) {
    backlog[waiting++] = (long) place << Integer.SIZE | what;
  }

  /** Comes before any use of the lineups. */
  final void workOff() {
    if (waiting > 0) {
      for (int i = 0; i < waiting; i++) {
        int place = (int) (backlog[i] >>> Integer.SIZE);
        keep(stage.directory.crowdAt(place), stage.directory.rowAt(place), (int) backlog[i]);
      }
      waiting = 0;
    }
  }

  /** Forgets all rows, and keeps the memory. */
  void clear() {
    waiting = 0;
  }

  /** Tells an executor that has come to a row for which state a site is called, and as what. */
  abstract void introduce(Executor x, Site site);

  /** Returns the delta of all the callbacks, or NaN. */
  abstract float delta();

  /** Hears that a row may have lost or regained its callback, or changed its pace. */
  abstract void review(Executor x, Page page, int row);

  /** Hears that the row which an executor is at has failed. It may be stopped only later. */
  void exclude(Executor x) {
    x.setOpen(x.seat(), false);
  }

  /** Takes the seats of some rows of a page out of a set. */
  static void close(long[] open, Table table, int page, long rows) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int seat = table.seats.inBlock(Rows.first(page, rest));
      open[Rows.page(seat)] &= ~Rows.bit(seat);
    }
  }
}
