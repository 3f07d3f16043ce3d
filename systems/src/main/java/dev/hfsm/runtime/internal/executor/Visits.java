package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;

/** Callbacks that run seat by seat through a block, for whatever machine each entity has. */
abstract class Visits {
  final Block block;
  final Stage stage;

  Visits(Block block, Stage stage) {
    this.block = block;
    this.stage = stage;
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
