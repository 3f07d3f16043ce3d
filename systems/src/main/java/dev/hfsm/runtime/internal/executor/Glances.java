package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Glance;
import dev.hfsm.runtime.internal.plan.Site;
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

  /** What a glance does at a condition of the game's. */
  private enum Manner {
    GIVES_UP,
    ASKS,
    /** It takes the condition not to hold, which the roster checks in the next pass. */
    GUESSES
  }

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
    Manner manner = resting && Roster.isWorthAsking(x) ? Manner.ASKS : Manner.GIVES_UP;
    for (long rest = eligible(x, rows); rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      Glance end = follow(x, glances, row, manner);
      if (!x.isLive(row)) {
        Lifecycle.abandonFailed(x);
      } else if (end.kind == Glance.Kind.CHOSEN) {
        TransitionPlan transition = end.chosen();
        x.crowd.pending.choices.addFirst(row, transition);
        x.pass.choseOnEvent |= transition.event == ChartSpec.NONE ? 0 : rest & -rest;
      } else if (end.kind == Glance.Kind.UNDECIDED) {
        if (x.pass.trail.size() > 0) {
          Roster.remember(x, row);
        }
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
    Manner manner = Roster.isWorthAsking(x) ? Manner.GUESSES : Manner.GIVES_UP;
    for (long rest = eligible(x, rows); rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      if (follow(x, x.plan.glances, row, manner).kind == Glance.Kind.NOTHING) {
        Sleep.fall(x, row);
      }
    }
  }

  private static Glance follow(Executor x, Glance[] glances, int row, Manner manner) {
    Glance link = glances[x.paths.leaf(row)];
    x.pass.trail.clear();
    if (link.kind == Glance.Kind.UNDECIDED) {
      return link;
    }
    Sleep.begin(x);
    try {
      while (link.yes != link) {
        if (link.kind != Glance.Kind.ASK) {
          link = answer(x, link, row) ? link.yes : link.no;
        } else if (manner == Manner.GIVES_UP) {
          return Glance.UNDECIDED;
        } else {
          link = ask(x, link, row, manner == Manner.GUESSES) ? link.yes : link.no;
          link = x.isLive(row) ? link : Glance.UNDECIDED;
        }
      }
      return link;
    } catch (Throwable metAgainInTheFullPass) {
      return Glance.UNDECIDED;
    }
  }

  private static boolean ask(Executor x, Glance link, int row, boolean guessing) {
    Site site = link.test.site();
    Trail trail = x.pass.trail;
    for (int step = 0; site.memo() >= 0 && step < trail.size(); step++) {
      if (x.plan.sites[trail.site(step)].memo() == site.memo()) {
        return trail.answer(step, row);
      }
    }
    x.at(link.index, site.transition != null ? Activity.WHEN : Activity.OUTCOME);
    long rows = Rows.bit(row);
    long holding = guessing ? link.test.flip & rows : Questions.askAlone(x, site, rows);
    trail.add(site, rows, holding);
    return holding != 0;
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
    if (kind == Glance.Kind.OUTCOME) {
      return x.paths.activations(link.index).outcome.get(row) == link.band;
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
