package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.plan.Glance;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;

/** Runs the {@link Glance}s of rows. */
final class Glances {
  /** With more rows than this in a page, the full pass is the faster. */
  private static final int MOST_ROWS = 12;

  private static final Apart REST = new Apart(Glances::restEach);

  private Glances() {}

  /** Returns those of some rows that may have a glance in place of the full pass. */
  private static long eligible(Executor x, long rows) {
    if (Long.bitCount(rows) > MOST_ROWS || !x.stage.sleeps || x.table.held.size() > 0) {
      return 0;
    }
    return rows & x.live & ~x.crowd.watched.rowIn(x.page);
  }

  /**
   * Gives rows their polled pass, after which those with no choice sleep. Returns those that are
   * left undecided.
   */
  static long poll(Executor x, long rows) {
    long undecided = rows;
    for (long rest = eligible(x, rows); rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      Glance end = follow(x, x.plan.glances[x.paths.leaf(row)], row);
      while (end.kind == Glance.Kind.ASK && !x.plan.gathers && x.isLive(row)) {
        end = followOn(x, Questions.askAlone(x, end, row) ? end.yes : end.no, row);
      }
      if (!x.isLive(row)) {
        Lifecycle.abandonFailed(x);
      } else if (end.kind == Glance.Kind.CHOSEN) {
        x.crowd.pending.choices.addFirst(x.page, rest & -rest, end.index);
      } else if (end.kind == Glance.Kind.NOTHING && end.vigil.lasts) {
        Sleep.fall(x, row, end, x.pass.alarm);
      } else if (end.kind == Glance.Kind.NOTHING) {
        x.table.sleep.wake(row);
        REST.run(x, rest & -rest);
      } else {
        Roster.remember(x, row, end.vigil.questions);
        continue;
      }
      undecided ^= rest & -rest;
    }
    return undecided;
  }

  /** Gives rows the pass for an event, and returns those that are left undecided. */
  static long select(Executor x, Glance[] glances, long rows) {
    long undecided = rows;
    for (long rest = eligible(x, rows); rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      Glance end = follow(x, glances[x.paths.leaf(row)], row);
      if (end.kind == Glance.Kind.CHOSEN) {
        x.crowd.pending.choices.addFirst(x.page, rest & -rest, end.index);
        boolean onEvent = x.plan.transitions[end.index].event != ChartSpec.NONE;
        x.pass.choseOnEvent |= onEvent ? rest & -rest : 0;
      } else if (end.kind != Glance.Kind.NOTHING) {
        continue;
      }
      undecided ^= rest & -rest;
    }
    return undecided;
  }

  /** Spares rows that have just changed state their next pass, if that would choose nothing. */
  static void rest(Executor x, long rows) {
    long few = eligible(x, rows);
    if (few != 0) {
      REST.run(x, few);
    }
  }

  private static void restEach(Executor x, long rows) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      Glance end = follow(x, x.plan.guesses[x.paths.leaf(row)], row);
      if (end.kind == Glance.Kind.NOTHING && (end.vigil.questions.length == 0 || !x.plan.gathers)) {
        Sleep.fall(x, row, end, x.pass.alarm);
      }
    }
  }

  private static Glance follow(Executor x, Glance first, int row) {
    x.pass.alarm = Double.POSITIVE_INFINITY;
    return followOn(x, first, row);
  }

  /** Goes to an end, or to a question for the game. The earliest timer on the way is the alarm. */
  private static Glance followOn(Executor x, Glance first, int row) {
    Table table = x.table;
    Glance link = first;
    while (true) {
      Glance.Kind kind = link.kind;
      if (kind == Glance.Kind.FLOAT_IN) {
        link = link.after(((FloatValues) table.values[link.index]).rank(row));
      } else if (link.isEnd() || kind == Glance.Kind.ASK) {
        return link;
      } else if (kind == Glance.Kind.TIMER) {
        link = time(x, link, row, x.paths.records.enteredAt(row, link.index), link.seconds);
      } else {
        link = answer(x, link, row);
      }
    }
  }

  private static Glance time(Executor x, Glance link, int row, double enteredAt, double wait) {
    if (Tests.isOver(x.table.clocks.now(row), enteredAt, wait)) {
      return link.yes;
    }
    ringBy(x, enteredAt + wait);
    return link.no;
  }

  private static void ringBy(Executor x, double time) {
    if (time < x.pass.alarm) {
      x.pass.alarm = time;
    }
  }

  private static Glance answer(Executor x, Glance link, int row) {
    return switch (link.kind) {
      case FLAG -> x.table.values[link.index].flag(row) ? link.yes : link.no;
      case INT_IN -> link.after(((IntValues) x.table.values[link.index]).whole(row));
      case UPDATES_IN -> link.after(x.paths.activations(link.index).updates.get(row));
      case OUTCOME -> link.after(x.paths.activations(link.index).outcome(row));
      case OWN_TIMER ->
          time(x, link, row, Tests.enteredAt(x, link.test, row), Tests.waitOf(x, link.test, row));
      case EVERY -> {
        ringBy(x, Tests.nextDue(x, link.test, row));
        yield Tests.isDue(x, link.test, row) ? link.yes : link.no;
      }
      case FIELD_IN -> read(x, link, row);
      case FLOAT_IN, TIMER, ASK, CHOSEN, NOTHING, UNDECIDED ->
          throw new IllegalArgumentException(link.kind + " is not answered here.");
    };
  }

  private static Glance read(Executor x, Glance link, int row) {
    Call field = x.crowd.code.field(link.index);
    try {
      return link.after(field.piece.loopFor(0).rank(field, x.entities[row]));
    } catch (Throwable metAgainInTheFullPass) {
      return link.givenUp();
    }
  }
}
