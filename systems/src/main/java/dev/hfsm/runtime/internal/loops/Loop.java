package dev.hfsm.runtime.internal.loops;

import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.internal.FieldReader;
import dev.hfsm.table.internal.FieldValues;

/**
 * Calls one piece of the game's code for some rows of the cursor's page, in ascending order. A row
 * for which it throws is reported to the cursor, and the others go on.
 */
public abstract class Loop {
  Loop() {}

  /** Skips a row that has ceased to be live by its turn, and returns the others. */
  public abstract long run(Cursor cursor, Action action, long rows);

  /** Returns the rows for which a condition holds. */
  public abstract long test(Cursor cursor, Condition condition, long rows);

  /** Returns the rows whose field lies in one band. */
  public abstract long within(
      Cursor cursor, FieldReader reader, FieldValues field, long band, long rows);

  /** Returns the rows whose field has left their own band, or cannot be read. None fails. */
  public abstract long strayed(Cursor cursor, FieldReader reader, FieldValues field, long rows);
}
