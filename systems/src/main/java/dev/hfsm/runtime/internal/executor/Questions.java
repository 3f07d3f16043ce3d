package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.runtime.BatchCondition;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Glance;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.Rows;
import java.util.Objects;

/** Calls the game's conditions and measures, and none of them twice in a pass. */
final class Questions {
  private Questions() {}

  /** Returns the rows for which a condition holds. */
  static long ask(Executor x, Site site, long rows) {
    int memo = x.selecting ? site.memo() : Site.ONCE;
    if (memo >= 0) {
      return recall(x, site, x.crowd.pending.memos[memo], rows);
    }
    if (site.isBatch || (memo == Site.ONCE && site.fitsALineup())) {
      return askAll(x, site, rows);
    }
    x.pass.restless |= rows;
    return askEach(x, site, rows);
  }

  private static long askEach(Executor x, Site site, long rows) {
    long holding = 0;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      x.row = Rows.first(x.page, rest);
      try {
        holding |= answer(x, site, x.row, true) != 0 ? rest & -rest : 0;
      } catch (Throwable cause) {
        x.fail(cause);
      }
    }
    return holding;
  }

  private static long recall(Executor x, Site site, Pending.Memo memo, long rows) {
    int page = x.page;
    x.pass.restless |= x.plan.gathers ? rows : 0;
    long unknown = rows & ~memo.known().word(page);
    if (unknown != 0 && site.isBatch && x.pass.gathering) {
      Objects.requireNonNull(x.crowd.pending.awaiting.get(site)).addAll(page, unknown);
      x.pass.waiting |= unknown;
      x.live &= ~unknown;
    } else if (unknown != 0) {
      remember(memo, page, unknown, askAll(x, site, unknown), x.pass.silent);
    }
    x.pass.silent |= memo.silent().word(page) & memo.known().word(page) & rows;
    return memo.holding().word(page);
  }

  static void remember(Pending.Memo memo, int page, long rows, long holding, long silent) {
    memo.known().addAll(page, rows);
    memo.holding().setWord(page, (memo.holding().word(page) & ~rows) | (holding & rows));
    memo.silent().setWord(page, (memo.silent().word(page) & ~rows) | (silent & rows));
  }

  private static long askAll(Executor x, Site site, long rows) {
    Call call = x.crowd.code.at(site);
    load(x, site, Rows.first(x.page, rows));
    x.pass.restless |= site.isBatch ? rows : 0;
    return site.isBatch ? x.batch.test((BatchCondition) call.code, rows) : test(x, call, rows);
  }

  /** Does as {@link #ask} for the usual condition, with nothing between the pass and the loop. */
  static long askDirectly(Executor x, Site site, long rows) {
    x.showArgument(site.arguments.length, site.leading);
    Call call = x.crowd.code.at(site);
    if (x.pass.trailing || x.pass.told != 0) {
      return test(x, call, rows);
    }
    x.pass.restless |= rows;
    return testInALoop(x, call, rows, rows);
  }

  private static long testInALoop(Executor x, Call call, long asking, long rows) {
    confine(x, call);
    long holding = call.piece.loopFor(asking).test(x, call, rows);
    x.confined = false;
    return holding;
  }

  /** Answers the question of a glance, which knows its own trail. */
  static boolean askAlone(Executor x, Glance link, int row) {
    Site site = link.test.site();
    x.at(link.index, site.transition != null ? Activity.WHEN : Activity.OUTCOME);
    load(x, site, row);
    x.selecting = true;
    long holding = recallOrAsk(x, x.crowd.code.at(site), Rows.bit(row));
    x.selecting = false;
    return holding != 0;
  }

  /** The answer can change unseen, so a row sleeps only if its roster goes on asking. */
  private static long test(Executor x, Call call, long rows) {
    long holding = recallOrAsk(x, call, rows);
    if (x.pass.trailing && x.absorber == null && x.activity != Activity.LEAVE_WHEN.ordinal()) {
      x.pass.trail.add(call.site(), rows, holding);
    } else {
      x.pass.restless |= rows;
    }
    return holding;
  }

  private static long recallOrAsk(Executor x, Call call, long rows) {
    long holding = 0;
    long unknown = rows;
    if ((rows & x.pass.told) != 0) {
      holding = Roster.recall(x, call, rows & x.pass.told);
      unknown ^= x.pass.recalled;
    }
    if (unknown != 0 && call.site().hasOwnArgument) {
      holding |= askEach(x, call.site(), unknown);
    } else if (unknown != 0) {
      holding |= testInALoop(x, call, rows, unknown);
    }
    return holding;
  }

  /** Returns the rows for which a fixed call of a measure gives a value in a band. */
  static long measureWithin(Executor x, Site site, long band, long rows) {
    x.pass.restless |= rows;
    load(x, site, 0);
    float[] values = x.pass.measured;
    boolean kept = x.selecting && site.memo() != Site.ONCE;
    long unknown = kept ? x.answers.fill(x, site, rows, values) : rows;
    Call call = x.crowd.code.at(site);
    confine(x, call);
    call.piece.loopFor(rows).measure(x, (Measure) call.code, unknown, values);
    x.confined = false;
    long inside = 0;
    for (long rest = rows & x.live; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      inside |= (Band.outside(band, Band.rank(values[Rows.lane(row)])) ^ 1) << row;
      if (kept && (unknown & Rows.bit(row)) != 0) {
        x.answers.add(x, site, row, values[Rows.lane(row)]);
      }
    }
    return inside;
  }

  static float measure(Executor x, Site site, int row) {
    x.pass.restless |= Rows.bit(row);
    return answer(x, site, row, false);
  }

  private static float answer(Executor x, Site site, int row, boolean isCondition) {
    load(x, site, row);
    boolean kept = x.selecting && site.memo() != Site.ONCE;
    int known = kept ? x.answers.find(x, site, row) : Answers.UNKNOWN;
    if (known != Answers.UNKNOWN) {
      return x.answers.value(known);
    }
    Call call = x.crowd.code.at(site);
    float answer;
    x.row = row;
    confine(x, call);
    try {
      answer =
          isCondition
              ? (Objects.requireNonNull(call.condition).test(x) ? 1 : 0)
              : ((Measure) call.code).measure(x);
    } finally {
      x.confined = false;
    }
    if (kept) {
      x.answers.add(x, site, row, answer);
    }
    return answer;
  }

  /** Code that is declared safe is held to that on one thread too, so that a small test tells. */
  static void confine(Executor x, Call call) {
    x.confined = call.threadSafe && x.outbox != null;
  }

  /** Works out a call's arguments for a row, and makes them those that the game's code sees. */
  static void load(Executor x, Site site, int row) {
    if (site.isSimple) {
      x.showArgument(site.arguments.length, site.leading);
    } else if (site.types.length == 1 && !Site.isText(site.types[0])) {
      x.showArgument(1, Site.pack(site.types[0], Terms.number(x, site.arguments[0], row)));
    } else {
      loadEach(x, site, row);
    }
  }

  private static void loadEach(Executor x, Site site, int row) {
    Term[] arguments = site.arguments;
    for (int position = 0; position < arguments.length; position++) {
      ValueType type = site.types[position];
      int place = site.offset + position;
      if (Site.isText(type)) {
        x.setArgument(place, String.valueOf(Terms.object(x, arguments[position], row)));
      } else {
        x.setArgument(place, type, Terms.number(x, arguments[position], row));
      }
    }
    x.showArguments(site.offset, arguments.length);
  }
}
