package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.runtime.internal.plan.Glance;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Rows;

/** Runs the {@link Glance}s of rows, and notes on the way what would change their answers. */
final class Glances {
  /** With more rows than this in a page, the full pass is the faster. */
  private static final int MOST_ROWS = 12;

  private Glances() {}

  /** Returns those of some rows that may have a glance in place of the full pass. */
  private static long eligible(Executor x, long rows) {
    if (Long.bitCount(rows) > MOST_ROWS || !x.stage.sleeps || x.table.held.size() > 0) {
      return 0;
    }
    return rows & x.live & ~x.crowd.watched.rowIn(x.page);
  }

  /**
   * Lets rows choose, and returns those that are left undecided.
   *
   * @param resting whether it is their polled pass alone, so that those with no choice fall asleep
   */
  static long select(Executor x, Glance[] glances, long rows, boolean resting) {
    long undecided = rows;
    for (long rest = eligible(x, rows); rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      Glance end = follow(x, glances, row);
      if (end.kind == Glance.Kind.CHOSEN) {
        TransitionPlan transition = end.chosen();
        x.crowd.pending.choices.addFirst(row, transition);
        x.pass.choseOnEvent |= transition.event == ChartSpec.NONE ? 0 : rest & -rest;
      } else if (end.kind == Glance.Kind.UNDECIDED) {
        continue;
      } else if (resting) {
        Sleep.fall(x, row);
      }
      undecided ^= rest & -rest;
    }
    return undecided;
  }

  /** Spares rows that have just changed state their next pass, if that would choose nothing. */
  static void rest(Executor x, long rows) {
    for (long rest = eligible(x, rows); rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      if (follow(x, x.plan.glances, row).kind == Glance.Kind.NOTHING) {
        Sleep.fall(x, row);
      }
    }
  }

  private static Glance follow(Executor x, Glance[] glances, int row) {
    Glance link = glances[x.paths.leaf(row)];
    if (link.kind == Glance.Kind.UNDECIDED) {
      return link;
    }
    Sleep.begin(x);
    try {
      while (link.yes != link) {
        link = answer(x, link, row) ? link.yes : link.no;
      }
      return link;
    } catch (Throwable metAgainInTheFullPass) {
      return Glance.UNDECIDED;
    }
  }

  private static boolean answer(Executor x, Glance link, int row) {
    Glance.Kind kind = link.kind;
    if (kind == Glance.Kind.BANDED_IN) {
      return Band.outside(link.band, Sleep.narrow(x, link.index, row, link.band)) == 0;
    }
    if (kind == Glance.Kind.TIMER) {
      return Sleep.isOver(x, link.index, row, link.seconds);
    }
    if (kind == Glance.Kind.FLAG) {
      return x.table.values[link.index].flag(row);
    }
    if (kind == Glance.Kind.OWN_TIMER) {
      Term wait = link.test.left();
      if (wait.kind == Term.Kind.FLOAT) {
        Sleep.pin(x, wait.index, row);
      }
      return Sleep.isOver(x, link.index, row, Tests.waitOf(x, link.test, row));
    }
    IntColumn column =
        kind == Glance.Kind.INT_IN
            ? ((IntValues) x.table.values[link.index]).values
            : x.paths.activations(link.index).updates;
    return Band.outside(link.band, column.get(row)) == 0;
  }
}
