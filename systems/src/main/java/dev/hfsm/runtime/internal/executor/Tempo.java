package dev.hfsm.runtime.internal.executor;

import dev.hfsm.table.internal.Schedule;

/** How much time the callbacks of the running phase are for. */
public final class Tempo {
  private Span span = Span.FRAME;
  private float seconds;

  /** How the delta of a row follows from the seconds that are set. */
  public enum Span {
    /** It is the table's frame, which the schedule knows for each row. */
    FRAME,
    /** They are scaled, and no more. */
    GIVEN,
    /** They are one fixed step, of which a paced row may be owed several. */
    OWED_STEPS
  }

  /** It counts from the executor's next move on. */
  public void set(float length, Span kind) {
    seconds = length;
    if (span != kind) {
      span = kind;
    }
  }

  /** Returns the delta of the rows that have no pace of their own. */
  float usualDelta(Schedule schedule) {
    return span == Span.FRAME ? schedule.delta() : seconds;
  }

  /** Returns the delta of all rows, or NaN if they may differ. */
  float sharedDelta(Schedule schedule) {
    return schedule.isUniform() ? usualDelta(schedule) : Float.NaN;
  }

  float delta(Schedule schedule, int row) {
    if (schedule.isUniform()) {
      return usualDelta(schedule);
    }
    if (span == Span.FRAME) {
      return schedule.delta(row);
    }
    return seconds
        * (span == Span.OWED_STEPS ? schedule.stepsOwed(row) : 1)
        * schedule.timeScale(row);
  }
}
