package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.plan.Ranges;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.runtime.internal.plan.Test;
import dev.hfsm.runtime.internal.plan.Waker;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.BandedValues;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.TriggerValues;

/** Tells rows that have nothing to do what will wake them, as the plan's {@link Waker}s say. */
final class Sleep {
  private static final long FINITE_OR_INFINITE =
      Band.of(Band.rank(Float.NEGATIVE_INFINITY), Band.rank(Float.POSITIVE_INFINITY));

  private Sleep() {}

  /** What the wakers of one row add up to. */
  static final class Scratch {
    /** By variable. */
    private long[] bands = {};

    private double alarm;
  }

  /** Gives rows their bands and alarms, and returns those that must stay awake after all. */
  static long arm(Executor x, long rows) {
    if (!x.plan.root.wakes && (rows & (x.pass.trail.rows | x.table.rostered.word(x.page))) == 0) {
      return 0;
    }
    long restless = 0;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      begin(x);
      try {
        gather(x, x.plan.root, row);
        commit(x, row);
      } catch (Throwable metAgainInThePass) {
        restless |= rest & -rest;
      }
    }
    return restless;
  }

  /** Begins to add up what wakes a row. */
  static void begin(Executor x) {
    Scratch scratch = x.arming;
    if (scratch.bands.length < x.table.values.length) {
      scratch.bands = new long[x.table.values.length];
    }
    for (int variable : x.crowd.code.banded) {
      scratch.bands[variable] = Band.ALL;
    }
    scratch.alarm = Double.POSITIVE_INFINITY;
  }

  private static void commit(Executor x, int row) {
    Scratch scratch = x.arming;
    Code code = x.crowd.code;
    for (int variable : code.watchedFloats) {
      ((FloatValues) x.table.values[variable]).bands.set(row, scratch.bands[variable]);
    }
    if ((x.pass.trail.rows & Rows.bit(row)) != 0 || code.watchedFields.length > 0) {
      Roster.enrol(x, row, scratch.bands);
    } else {
      Roster.withdraw(x, row);
    }
    if (x.plan.setsAlarms) {
      x.table.sleep.wakeAt(row, scratch.alarm);
    }
  }

  /** Lets a row sleep with what has been added up. */
  static void fall(Executor x, int row) {
    commit(x, row);
    x.table.sleep.awake.remove(row);
  }

  /** Returns whether a state has waited so long, and if not has the row woken when it has. */
  static boolean isOver(Executor x, int state, int row, double wait) {
    double enteredAt = x.paths.activations(state).timer.get(row);
    boolean over = Tests.isOver(x.table.clocks.now(row), enteredAt, wait);
    if (!over) {
      ringBy(x, enteredAt + wait);
    }
    return over;
  }

  private static void gather(Executor x, StatePlan top, int row) {
    for (StatePlan state = top; state.wakes; ) {
      for (Waker waker : state.wakers) {
        heed(x, waker, row);
      }
      StateNode node = state.node;
      if (node.parallel) {
        for (StateNode region : node.children) {
          if (x.paths.isActive(row, region)) {
            gather(x, x.plan.of(region), row);
          }
        }
      }
      int child = node.holdsFsm() ? x.paths.children(node).get(row) : Walk.NO_CHILD;
      if (child <= Walk.NO_CHILD) {
        return;
      }
      state = x.plan.states[child];
    }
  }

  private static void heed(Executor x, Waker waker, int row) {
    Test test = waker.test();
    switch (waker.kind()) {
      case CROSSES -> narrow(x, waker.index(), row, test.band);
      case PASSES -> {
        double limit = Terms.number(x, test.right(), row);
        if (Double.isFinite(limit)) {
          boolean isFloat = test.left().number != 0;
          narrow(x, waker.index(), row, Ranges.equalTo(limit, isFloat));
          narrow(x, waker.index(), row, isFloat ? FINITE_OR_INFINITE : Band.ALL);
        } else {
          pin(x, waker.index(), row);
        }
      }
      case CHANGES -> pin(x, waker.index(), row);
      case TIMER -> isOver(x, waker.index(), row, Tests.waitOf(x, test, row));
      case EVERY -> {
        double enteredAt = Tests.slot(x, test).timer.get(row);
        double periods = Tests.periods(x, test, row, x.table.clocks.now(row) - enteredAt);
        ringBy(x, enteredAt + (periods + 1 - Tests.phase(x, row)) * test.number);
      }
      case HOLD -> {
        TriggerValues trigger = (TriggerValues) x.table.values[waker.index()];
        if (trigger.isHeld(row)) {
          ringBy(x, trigger.heldUntil.get(row));
        }
      }
      case SINCE -> heedSince(x, test.left(), row);
    }
  }

  private static void heedSince(Executor x, Term since, int row) {
    StateNode state = x.plan.chart.states[since.index];
    double exitedAt = x.paths.exitedAt(state).get(row);
    boolean growing = !x.table.stacks.isEntered(row, state);
    if (growing && Terms.number(x, since, row) <= since.number) {
      ringBy(x, exitedAt + since.number * (1 - 1e-6));
    }
  }

  /** Has a row woken when a variable crosses an end of a band, and returns its rank. */
  static int narrow(Executor x, int variable, int row, long other) {
    int rank = ((BandedValues) x.table.values[variable]).rank(row);
    x.arming.bands[variable] = Band.narrow(x.arming.bands[variable], rank, other);
    return rank;
  }

  static void pin(Executor x, int variable, int row) {
    int rank = ((BandedValues) x.table.values[variable]).rank(row);
    x.arming.bands[variable] = Band.of(rank, rank);
  }

  private static void ringBy(Executor x, double time) {
    if (time < x.arming.alarm) {
      x.arming.alarm = time;
    }
  }
}
