package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.loops.Lineup;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;

/** Callbacks that run seat by seat through a block, for whatever machine each entity has. */
abstract class Visits {
  final Block block;
  private final Stage stage;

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

  final Lineup[] atLeast(Lineup[] lineups, int count) {
    if (lineups.length >= count) {
      return lineups;
    }
    Lineup[] more = Arrays.copyOf(lineups, count);
    for (int i = lineups.length; i < count; i++) {
      more[i] = new Lineup(stage.pieces, stage.blockSize);
    }
    return more;
  }

  static void remove(Lineup[] lineups, int from, int seat) {
    for (int i = from; i < lineups.length; i++) {
      lineups[i].remove(seat);
    }
  }

  static void clear(Lineup[] lineups) {
    for (Lineup lineup : lineups) {
      lineup.clear();
    }
  }

  /** Closes the seats of some rows of a page. */
  static void close(Executor x, Page page, long rows) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      x.setOpen(page.crowd.table.seats.inBlock(Rows.first(page.index, rest)), false);
    }
  }
}
