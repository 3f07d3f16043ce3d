package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.plan.Test;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.BoolValues;
import dev.hfsm.table.internal.Clocks;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Records;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.TriggerValues;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates conditions for a mask of rows. A row for which that throws fails, and holds nothing.
 */
public final class Tests {
  private static final Expr.Relation[] RELATIONS = Expr.Relation.values();

  private Tests() {}

  /** Returns those of some live rows for which a condition holds. */
  static long filter(Executor x, Test test, long rows) {
    // The commonest leaves come first, in a method that is small enough to be inlined.
    Test.Kind kind = test.kind;
    long answers;
    if (kind == Test.Kind.FLOAT_IN) {
      answers = within((FloatValues) x.table.values[test.index], test.band, x.page, rows);
    } else if (kind == Test.Kind.TIMER && test.number >= 0) {
      answers = waited(x, test, rows);
    } else if (kind == Test.Kind.ASK && test.site().isDirect()) {
      answers = Questions.askDirectly(x, test.site(), rows);
    } else {
      return filterByKind(x, test, rows);
    }
    return (answers ^ test.flip) & rows & x.live;
  }

  private static long filterByKind(Executor x, Test test, long rows) {
    if (test.kind == Test.Kind.BOTH) {
      long first = filter(x, test.first(), rows);
      return first == 0 ? 0 : filter(x, test.second(), first);
    }
    if (test.kind == Test.Kind.EITHER) {
      long first = filter(x, test.first(), rows);
      long rest = rows & ~first & x.live;
      return rest == 0 ? first : first | filter(x, test.second(), rest);
    }
    if (!test.calls) {
      return (answer(x, test, rows) ^ test.flip) & rows & x.live;
    }
    // No answer is not "no", or under a not it would move the whole crowd.
    Pass pass = x.pass;
    long outer = pass.silent;
    pass.silent = 0;
    long holding = (answer(x, test, rows) ^ test.flip) & rows & x.live & ~pass.silent;
    pass.silent |= outer;
    return holding;
  }

  /** Answers for one row, and unwinds the caller's work on it if it is no longer live. */
  public static boolean holds(Executor x, Test test, int row) {
    long holding = filter(x, test, Rows.bit(row));
    if (!x.isLive(row)) {
      throw Unwinding.INSTANCE;
    }
    return holding != 0;
  }

  /** Returns a mask whose bits for some rows are the answers of a leaf. */
  private static long answer(Executor x, Test test, long rows) {
    int page = x.page;
    return switch (test.kind) {
      case ALWAYS -> rows;
      case FLAG -> {
        BoolValues flag = (BoolValues) x.table.values[test.index];
        yield flag.initial ? ~flag.flipped.word(page) : flag.flipped.word(page);
      }
      case TRIGGER -> {
        TriggerValues trigger = (TriggerValues) x.table.values[test.index];
        yield trigger.hasHold() ? oneByOne(x, test, rows) : trigger.unseen.word(page);
      }
      case FLOAT_IN -> within((FloatValues) x.table.values[test.index], test.band, page, rows);
      case INT_IN -> within(((IntValues) x.table.values[test.index]).values, test.band, page, rows);
      case UPDATES_IN -> within(slot(x, test).updates, test.band, page, rows);
      case FIELD_IN -> {
        Call call = x.crowd.code.field(test.index);
        yield call.piece.loopFor(rows).within(x, call, test.band, rows);
      }
      case TIMER -> Double.isNaN(test.number) ? oneByOne(x, test, rows) : waited(x, test, rows);
      case IN -> x.paths.members.of(test.index, page);
      case EXITED -> slot(x, test).exited.word(page);
      case SUCCEEDED -> Outcomes.having(x, x.plan.states[x.callingState], rows, true);
      case FAILED -> Outcomes.having(x, x.plan.states[x.callingState], rows, false);
      case ASK -> Questions.ask(x, test.site(), rows);
      case MEASURE_IN ->
          test.site().isCompared()
              ? Questions.ask(x, test.site(), rows)
              : Questions.measureWithin(x, test.site(), test.band, rows);
      case COMPARE, SAME_OBJECT, EVERY, REACHED, FINISHED, ANIMATION_FINISHED ->
          oneByOne(x, test, rows);
      case BOTH, EITHER -> throw new IllegalArgumentException(test.kind + " is no leaf.");
    };
  }

  private static long within(FloatValues variable, long band, int page, long rows) {
    float[] values = variable.array();
    long inside = rows;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(page, rest);
      inside ^= Band.outside(band, Band.rank(values[row])) << row;
    }
    return inside;
  }

  private static long within(IntColumn values, long band, int page, long rows) {
    long inside = rows;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(page, rest);
      inside ^= Band.outside(band, values.get(row)) << row;
    }
    return inside;
  }

  private static long waited(Executor x, Test timer, long rows) {
    int slot = x.plan.states[timer.index].slot;
    Records records = x.paths.records;
    Clocks clocks = x.table.clocks;
    long over = 0;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      over |=
          isOver(clocks.now(row), records.enteredAt(row, slot), timer.number) ? Rows.bit(row) : 0;
    }
    return over;
  }

  static boolean isOver(double now, double enteredAt, double wait) {
    return now - enteredAt >= wait;
  }

  /** Returns how long a timer waits for a row, less its tolerance. */
  static double waitOf(Executor x, Test timer, int row) {
    return Double.isNaN(timer.number)
        ? Clocks.tolerant((float) Terms.number(x, timer.left(), row))
        : timer.number;
  }

  static double enteredAt(Executor x, Test test, int row) {
    return x.paths.records.enteredAt(row, x.plan.states[test.index].slot);
  }

  private static Activations slot(Executor x, Test test) {
    return x.paths.activations(test.index);
  }

  private static long oneByOne(Executor x, Test test, long rows) {
    long holding = 0;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      x.row = Rows.first(x.page, rest);
      try {
        holding |= answerFor(x, test, x.row) ? rest & -rest : 0;
      } catch (Throwable cause) {
        x.fail(cause);
      }
    }
    return holding;
  }

  private static boolean answerFor(Executor x, Test test, int row) {
    return switch (test.kind) {
      case TRIGGER -> x.table.values[test.index].flag(row);
      case TIMER -> isOver(x.table.clocks.now(row), enteredAt(x, test, row), waitOf(x, test, row));
      case COMPARE ->
          RELATIONS[test.index].holds(
              Terms.number(x, test.left(), row), Terms.number(x, test.right(), row));
      case SAME_OBJECT ->
          isSame(Terms.object(x, test.left(), row), Terms.object(x, test.right(), row));
      case EVERY -> isDue(x, test, row);
      case REACHED -> Outcomes.hasReached(x, x.plan.chart.states[test.index], row);
      case FINISHED -> x.paths.isFinished(row, x.callingState());
      case ANIMATION_FINISHED -> !Animations.isPlaying(x, row, x.callingState());
      default -> throw new IllegalArgumentException(test.kind + " has a form for masks.");
    };
  }

  /** An object is only ever compared with none, and is not asked. */
  private static boolean isSame(@Nullable Object one, @Nullable Object other) {
    return (one == null || other == null) ? one == other : one.equals(other);
  }

  /** {@code every} holds in the frames in which a row's timer enters a new period. */
  static boolean isDue(Executor x, Test every, int row) {
    double timer = x.table.clocks.now(row) - enteredAt(x, every, row);
    boolean due = periods(x, every, row, timer) != periods(x, every, row, timer - x.deltaOf(row));
    if (due) {
      // It turns false in the next pass, which can uncover a later entry of an any list.
      x.pass.restless |= Rows.bit(row);
    }
    return due;
  }

  /** Returns when it is due next, on the row's clock. */
  static double nextDue(Executor x, Test every, int row) {
    double enteredAt = enteredAt(x, every, row);
    double periods = periods(x, every, row, x.table.clocks.now(row) - enteredAt);
    return enteredAt + (periods + 1 - phase(x, row)) * every.number;
  }

  private static double periods(Executor x, Test every, int row, double timer) {
    return Math.floor(timer / every.number + phase(x, row));
  }

  private static double phase(Executor x, int row) {
    return x.table.dice.phase(row) + 1e-6;
  }
}
