package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.internal.FieldReader;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.Rows;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The loops. The JIT inlines a call only where it has seen one or two classes, so {@link Copies}
 * defines this class again for each piece of code. It must stay one class file, with no lambda.
 */
final class PlainLoop extends Loop {
  /** In a copy for one instance, that instance. The JIT then sees through the wrappers in it. */
  private static final @Nullable Object CODE = Copies.codeOfNewCopy();

  PlainLoop() {}

  @Override
  @SuppressWarnings("NullAway") // The call is that of an action.
  void runRows(Cursor cursor, Call call, long rows) {
    Action code = CODE == null ? call.action : (Action) CODE;
    int page = cursor.page;
    for (long rest = rows; rest != 0; ) {
      cursor.visitRow(Rows.first(page, rest));
      rest &= rest - 1;
      code.run(cursor);
      // For a comparison of longs that has never held, the JIT keeps six more instructions.
      if (Long.bitCount(rest & ~cursor.live) != 0) {
        rest = cursor.dropLost(rest);
      }
    }
  }

  @Override
  @SuppressWarnings("NullAway") // The call is that of a condition.
  void testRows(Cursor cursor, Call call, long rows) {
    Condition code = CODE == null ? call.condition : (Condition) CODE;
    int page = cursor.page;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      cursor.visitRow(Rows.first(page, rest));
      if (code.test(cursor)) {
        cursor.found |= rest & -rest;
      }
    }
  }

  @Override
  void measureRows(Cursor cursor, Measure measure, long rows, float[] lanes) {
    Measure code = CODE == null ? measure : (Measure) CODE;
    int page = cursor.page;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      cursor.visitRow(Rows.first(page, rest));
      lanes[Long.numberOfTrailingZeros(rest)] = code.measure(cursor);
    }
  }

  @Override
  public int rank(Call field, int entity) {
    FieldReader code = Objects.requireNonNull(CODE == null ? field.reader : (FieldReader) CODE);
    return Band.rank(code.read(entity, field.absent), field.isFloat);
  }

  @Override
  public long within(Cursor cursor, Call field, long band, long rows) {
    FieldReader code = Objects.requireNonNull(CODE == null ? field.reader : (FieldReader) CODE);
    int[] entities = cursor.entities;
    int page = cursor.page;
    double absent = field.absent;
    boolean isFloat = field.isFloat;
    long inside = rows;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(page, rest);
      try {
        inside ^= Band.outside(band, Band.rank(code.read(entities[row], absent), isFloat)) << row;
      } catch (Throwable cause) {
        cursor.row = row;
        cursor.fail(cause);
      }
    }
    return inside;
  }

  @Override
  void run(Cursor cursor, long[] entries, long[] seats, int from) {
    long reachable = -1L << from;
    for (int word = Rows.page(from); word < seats.length; word++, reachable = -1) {
      for (long rest = seats[word] & cursor.open[word] & reachable; rest != 0; ) {
        cursor.visit(entries[Rows.first(word, rest)]);
        cursor.loadOwnArgument();
        rest &= rest - 1;
        (CODE == null ? cursor.visitedAction() : (Action) CODE).run(cursor);
        if (cursor.row != Cursor.UNLOCATED) {
          cursor.endVisit();
          rest &= cursor.open[word];
        }
      }
    }
  }

  @Override
  void ask(Cursor cursor, Step some, long[] entries, long[][] arguments, long[] seats, int from) {
    Step first = CODE == null ? some : (Step) CODE;
    Step second = first.next();
    Step third = second == null ? null : second.next();
    long reachable = -1L << from;
    for (int word = Rows.page(from); word < seats.length; word++, reachable = -1) {
      for (long rest = seats[word] & cursor.open[word] & reachable; rest != 0; rest &= rest - 1) {
        int seat = Rows.first(word, rest);
        long entry = entries[seat];
        cursor.row = Cursor.UNLOCATED;
        // Each question has a call of its own, at which the JIT sees one class.
        boolean passed =
            accepts(cursor, first, turnTo(cursor, first, entry, arguments, seat).test(cursor))
                && (second == null
                    || accepts(
                        cursor,
                        second,
                        turnTo(cursor, second, entry, arguments, seat).test(cursor)))
                && (third == null
                    || accepts(
                        cursor, third, turnTo(cursor, third, entry, arguments, seat).test(cursor)));
        if (!passed) {
          cursor.miss(entries, seat);
        }
        if (cursor.anyLost) {
          rest &= cursor.open[word] | (rest & -rest);
        }
      }
    }
  }

  /** Makes a question of an entry's quiz the running callback, and returns its code. */
  private static Condition turnTo(
      Cursor cursor, Step step, long entry, long[][] arguments, int seat) {
    cursor.visited = entry + Lineup.entry(step.position(), 0);
    if (step.introducesItself() || step.hasOwnArgument()) {
      cursor.leadingType = step.leadingType();
      cursor.argumentVaries = step.hasOwnArgument();
    }
    if (step.hasOwnArgument()) {
      cursor.ownArgument = arguments[step.position()][seat];
    }
    Condition only = step.code();
    return only != null ? only : cursor.visitedCondition();
  }

  private static boolean accepts(Cursor cursor, Step step, boolean answer) {
    return (cursor.row == Cursor.UNLOCATED || cursor.resumeVisit()) && answer == step.expected();
  }

  @Override
  void read(Cursor cursor, Call field, int[] entities, long[] bands, long[] seats) {
    FieldReader code = Objects.requireNonNull(CODE == null ? field.reader : (FieldReader) CODE);
    double absent = field.absent;
    boolean isFloat = field.isFloat;
    for (int word = 0; word < seats.length; word++) {
      for (long rest = seats[word] & cursor.open[word]; rest != 0; rest &= rest - 1) {
        int seat = Rows.first(word, rest);
        if (hasStrayed(code, absent, isFloat, entities[seat], bands[seat])) {
          cursor.misses[cursor.missCount++] = seat;
        }
      }
    }
  }

  @Override
  int scan(Call field, int[] entities, long[] bands, int from, int to) {
    FieldReader code = Objects.requireNonNull(CODE == null ? field.reader : (FieldReader) CODE);
    double absent = field.absent;
    boolean isFloat = field.isFloat;
    for (int seat = from; seat < to; seat++) {
      if (hasStrayed(code, absent, isFloat, entities[seat], bands[seat])) {
        return seat;
      }
    }
    return to;
  }

  private static boolean hasStrayed(
      FieldReader code, double absent, boolean isFloat, int entity, long band) {
    return Band.hasLeft(band, Band.rank(code.read(entity, absent), isFloat));
  }
}
