package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Condition;

/**
 * Calls one piece of the game's code in ascending order: for some rows of the cursor's page, or for
 * those seats of a {@link Lineup} that the cursor has open.
 */
public abstract class Loop {
  Loop() {}

  /** Skips a row that has ceased to be live by its turn, and returns the others. */
  public abstract long run(Cursor cursor, Action action, long rows);

  /** Returns the rows for which a condition holds. */
  public abstract long test(Cursor cursor, Condition condition, long rows);

  /** Returns the rows whose field lies in one band. */
  public abstract long within(Cursor cursor, Call field, long band, long rows);

  // In the first three, a row for which the game's code throws is reported to the cursor. In the
  // others it ends the loop: a handler there would leave the JIT too few registers.

  /** Runs an action from a seat on, and skips one that has been closed by its turn. */
  abstract void run(Cursor cursor, long[] entries, long[] seats, int from);

  /** Flips in a set the seats, from one on, for which a condition holds. */
  abstract void ask(Cursor cursor, long[] entries, long[] seats, int from, long[] flipped);

  /** Adds to a set the seats whose field has left their band. */
  abstract void read(
      Cursor cursor, Call field, long[] entries, long[] seats, long[] bands, long[] strayed);
}
