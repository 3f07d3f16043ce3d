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
    cursor.row = Cursor.UNLOCATED;
    for (int word = Rows.page(from); word < seats.length; word++, reachable = -1) {
      for (long rest = seats[word] & cursor.open[word] & reachable; rest != 0; ) {
        cursor.visited = entries[Rows.first(word, rest)];
        cursor.loadOwnArgument();
        rest &= rest - 1;
        (CODE == null ? cursor.visitedAction() : (Action) CODE).run(cursor);
        if (cursor.row != Cursor.UNLOCATED) {
          cursor.endVisit();
          cursor.row = Cursor.UNLOCATED;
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
    cursor.row = Cursor.UNLOCATED;
    long reachable = -1L << from;
    for (int word = Rows.page(from); word < seats.length; word++, reachable = -1) {
      for (long rest = seats[word] & cursor.open[word] & reachable; rest != 0; rest &= rest - 1) {
        int seat = Rows.first(word, rest);
        long entry = entries[seat];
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
  void read(Cursor cursor, Fences fences) {
    long[] seats = fences.seats;
    for (int word = 0; word < seats.length; word++) {
      for (long rest = seats[word] & cursor.open[word]; rest != 0; rest &= rest - 1) {
        int slot = fences.slotOf(Rows.first(word, rest));
        if (hasLeft(fences, fences.shape, slot)) {
          cursor.misses[cursor.missCount++] = slot;
        }
      }
    }
  }

  /** Each shape has a loop of its own, in which it is a constant. */
  @Override
  int scan(Fences fences, int from, int to) {
    int slot = from;
    if (fences.shape == Fences.LOWER_END) {
      while (slot < to && !hasLeft(fences, Fences.LOWER_END, slot)) {
        slot++;
      }
    } else if (fences.shape == Fences.UPPER_END) {
      while (slot < to && !hasLeft(fences, Fences.UPPER_END, slot)) {
        slot++;
      }
    } else {
      while (slot < to && !hasLeft(fences, Fences.BOTH_ENDS, slot)) {
        slot++;
      }
    }
    return slot;
  }

  private static boolean hasLeft(Fences fences, int shape, int slot) {
    Call field = fences.field;
    FieldReader code = Objects.requireNonNull(CODE == null ? field.reader : (FieldReader) CODE);
    long fence = fences.packed[slot];
    double value = code.read((int) fence, field.absent);
    // Against an end that is not negative, the bits of a float compare as its rank does.
    int rank =
        field.isFloat && !fences.amongNegatives
            ? Float.floatToRawIntBits((float) value)
            : Band.rank(value, field.isFloat);
    if (shape == Fences.UPPER_END) {
      return (long) rank << Integer.SIZE > fence;
    }
    return (long) rank << Integer.SIZE <= fence
        || (shape == Fences.BOTH_ENDS && rank > fences.highest[slot]);
  }
}
