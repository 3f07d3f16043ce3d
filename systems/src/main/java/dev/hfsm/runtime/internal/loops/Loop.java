package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.Measure;
import dev.hfsm.table.internal.Rows;

/**
 * Calls one piece of the game's code in ascending order: for some rows of the cursor's page, or for
 * those seats of a {@link Lineup} that the cursor has open. What the code throws ends an inner
 * loop, which is then begun again: a handler inside would leave the JIT too few registers.
 */
public abstract class Loop {
  Loop() {}

  /** Skips a row that has ceased to be live by its turn, and returns the others. */
  public final long run(Cursor cursor, Call call, long rows) {
    cursor.found = rows;
    for (long rest = rows; rest != 0; ) {
      try {
        runRows(cursor, call, rest);
        break;
      } catch (Throwable cause) {
        cursor.fail(cause);
        rest = cursor.dropLost(rest & Rows.after(cursor.row));
      }
    }
    return cursor.found;
  }

  /** Returns the rows for which a condition holds. */
  public final long test(Cursor cursor, Call call, long rows) {
    cursor.found = 0;
    cursor.band = call.band;
    for (long rest = rows; rest != 0; rest &= Rows.after(cursor.row)) {
      try {
        testRows(cursor, call, rest);
        break;
      } catch (Throwable cause) {
        cursor.fail(cause);
      }
    }
    return cursor.found;
  }

  /** Puts what a measure gives for some rows into their lanes. */
  public final void measure(Cursor cursor, Measure measure, long rows, float[] lanes) {
    for (long rest = rows; rest != 0; rest &= Rows.after(cursor.row)) {
      try {
        measureRows(cursor, measure, rest, lanes);
        break;
      } catch (Throwable cause) {
        cursor.fail(cause);
      }
    }
  }

  /** Returns the rows whose field lies in one band. */
  public abstract long within(Cursor cursor, Call field, long band, long rows);

  /** Returns the rank of one entity's field. */
  public abstract int rank(Call field, int entity);

  abstract void runRows(Cursor cursor, Call call, long rows);

  abstract void testRows(Cursor cursor, Call call, long rows);

  abstract void measureRows(Cursor cursor, Measure measure, long rows, float[] lanes);

  /** Runs an action from a seat on, and skips one that has been closed by its turn. */
  abstract void run(Cursor cursor, long[] entries, long[] seats, int from);

  /** Adds to the cursor's misses the seats, from one on, whose quiz has another answer. */
  abstract void ask(
      Cursor cursor, Step first, long[] entries, long[][] arguments, long[] seats, int from);

  /** Returns the first of some slots whose field has left its band, or else their end. */
  abstract int scan(Fences fences, int from, int to);

  /** Adds to the cursor's misses the slots of the open seats whose field has left its band. */
  abstract void read(Cursor cursor, Fences fences);
}
