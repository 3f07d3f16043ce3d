package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.plan.Glance;
import dev.hfsm.runtime.internal.plan.Ranges;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Term;
import dev.hfsm.runtime.internal.plan.Test;
import dev.hfsm.runtime.internal.plan.Vigil;
import dev.hfsm.runtime.internal.plan.Waker;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.BandedValues;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.TriggerValues;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Tells rows that have nothing to do what will wake them, as the plan's {@link Waker}s say. */
final class Sleep {
  private Sleep() {}

  /** What the wakers of one row add up to. */
  static final class Scratch {
    /** As in a {@link Vigil}. */
    private long[] bands = {};

    private int[] undecided = {};

    private final IntArrayList questions = new IntArrayList();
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
        Scratch sum = x.arming;
        x.pass.trail.list(row, sum.questions);
        watchFloats(x, row, sum.bands);
        if (sum.questions.isEmpty() && x.crowd.code.watchedFields.length == 0) {
          Roster.withdraw(x, row);
        } else {
          Roster.enrol(
              x, row, sum.bands, sum.undecided, sum.questions.elements(), sum.questions.size());
        }
        setAlarm(x, row, sum.alarm);
      } catch (Throwable metAgainInThePass) {
        restless |= rest & -rest;
      }
    }
    return restless;
  }

  private static void begin(Executor x) {
    Scratch scratch = x.arming;
    if (scratch.bands.length < x.plan.banded.length) {
      scratch.bands = new long[x.plan.banded.length];
      scratch.undecided = Vigil.ofNothing(scratch.bands.length).decided;
    }
    Arrays.fill(scratch.bands, 0, x.plan.banded.length, Band.ALL);
    scratch.alarm = Double.POSITIVE_INFINITY;
  }

  private static void watchFloats(Executor x, int row, long[] bands) {
    FloatValues[] floats = x.crowd.code.watchedFloats;
    for (int position = 0; position < floats.length; position++) {
      floats[position].setBand(row, bands[position]);
    }
  }

  private static void setAlarm(Executor x, int row, double alarm) {
    if (x.plan.setsAlarms) {
      x.table.sleep.wakeAt(row, alarm);
    }
  }

  /** Lets a row sleep whose glance has chosen nothing. */
  static void fall(Executor x, int row, Glance end, double alarm) {
    Vigil vigil = end.vigil;
    watchFloats(x, row, vigil.bands);
    if (vigil.questions.length + x.crowd.code.watchedFields.length == 0) {
      Roster.withdraw(x, row);
    } else {
      Roster.enrol(x, row, end);
    }
    setAlarm(x, row, alarm);
    x.table.sleep.awake.remove(row);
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
      int child = node.holdsFsm() ? x.paths.records.child(row, node.holding) : Walk.NO_CHILD;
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
          narrow(x, waker.index(), row, isFloat ? Band.NUMBERS : Band.ALL);
        } else {
          pin(x, waker.index(), row);
        }
      }
      case CHANGES -> pin(x, waker.index(), row);
      case TIMER -> {
        double enteredAt = Tests.enteredAt(x, test, row);
        double wait = Tests.waitOf(x, test, row);
        if (!Tests.isOver(x.table.clocks.now(row), enteredAt, wait)) {
          ringBy(x, enteredAt + wait);
        }
      }
      case EVERY -> ringBy(x, Tests.nextDue(x, test, row));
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

  /** Has a row woken when a variable crosses an end of a band. */
  private static void narrow(Executor x, int variable, int row, long other) {
    int rank = ((BandedValues) x.table.values[variable]).rank(row);
    int position = x.plan.bandOf[variable];
    x.arming.bands[position] = Band.narrow(x.arming.bands[position], rank, other);
  }

  private static void pin(Executor x, int variable, int row) {
    int rank = ((BandedValues) x.table.values[variable]).rank(row);
    x.arming.bands[x.plan.bandOf[variable]] = Band.of(rank, rank);
  }

  private static void ringBy(Executor x, double time) {
    if (time < x.arming.alarm) {
      x.arming.alarm = time;
    }
  }
}
