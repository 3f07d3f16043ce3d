package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.plan.Ranges;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.runtime.internal.plan.Test;
import dev.hfsm.runtime.internal.plan.Waker;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.BandedValues;
import dev.hfsm.table.internal.FieldValues;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.TriggerValues;
import dev.hfsm.table.internal.Values;
import java.util.Objects;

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

  /** Returns those of some sleeping rows in which a field has left its band. */
  static long strayed(Executor x, long rows) {
    long strayed = 0;
    for (int variable : x.crowd.code.watchedFields) {
      FieldValues field = (FieldValues) x.table.values[variable];
      long heeding = rows & ~strayed & field.heeded.word(x.page);
      if (heeding != 0) {
        Call call = x.crowd.code.field(variable);
        strayed |=
            call.loopFor(heeding).strayed(x, Objects.requireNonNull(call.reader), field, heeding);
      }
    }
    return strayed;
  }

  /** Gives rows their bands and alarms, and returns those that must stay awake after all. */
  static long arm(Executor x, long rows) {
    if (!x.plan.root.wakes) {
      return 0;
    }
    Scratch scratch = x.arming;
    Values[] values = x.table.values;
    int[] banded = x.crowd.code.banded;
    if (scratch.bands.length < values.length) {
      scratch.bands = new long[values.length];
    }
    long restless = 0;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      for (int variable : banded) {
        scratch.bands[variable] = Band.ALL;
      }
      scratch.alarm = Double.POSITIVE_INFINITY;
      try {
        gather(x, x.plan.root, row);
      } catch (Throwable metAgainInThePass) {
        restless |= rest & -rest;
      }
      for (int variable : banded) {
        ((BandedValues) values[variable]).setBand(row, scratch.bands[variable]);
      }
      if (x.plan.setsAlarms) {
        x.table.sleep.wakeAt(row, scratch.alarm);
      }
    }
    return restless;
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
      case TIMER -> {
        double enteredAt = Tests.slot(x, test).timer.get(row);
        double wait = Tests.waitOf(x, test, row);
        if (!Tests.isOver(x.table.clocks.now(row), enteredAt, wait)) {
          ringBy(x, enteredAt + wait);
        }
      }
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
    boolean growing = !x.paths.isAlive(row, state) && !x.table.stacks.isPaused(row, state);
    if (growing && Terms.number(x, since, row) <= since.number) {
      ringBy(x, exitedAt + since.number * (1 - 1e-6));
    }
  }

  private static void narrow(Executor x, int variable, int row, long other) {
    int rank = ((BandedValues) x.table.values[variable]).rank(row);
    x.arming.bands[variable] = Band.narrow(x.arming.bands[variable], rank, other);
  }

  private static void pin(Executor x, int variable, int row) {
    int rank = ((BandedValues) x.table.values[variable]).rank(row);
    x.arming.bands[variable] = Band.of(rank, rank);
  }

  private static void ringBy(Executor x, double time) {
    if (time < x.arming.alarm) {
      x.arming.alarm = time;
    }
  }
}
