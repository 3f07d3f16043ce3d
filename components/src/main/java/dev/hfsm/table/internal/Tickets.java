package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.StateNode;
import org.jspecify.annotations.Nullable;

/** The tasks that states wait for. An entry's {@code what} is its stage. */
public final class Tickets {
  /** It has no ticket, and starts when its state is next active in step 1. */
  public static final int UNSTARTED = 0;

  public static final int OPEN = 1;

  // It has an answer that is not applied yet.
  public static final int SUCCEEDED = 2;
  public static final int FAILED = 3;

  /** An entry's {@code message} is its future, if it has one. */
  public final RowQueue entries;

  /** By entry. */
  public final LongColumn numbers;

  /** The rows with an entry that is not {@link #OPEN}. */
  public final RowSet due;

  Tickets(Columns columns) {
    entries = new RowQueue(columns);
    numbers = new LongColumn(entries.pool, 0);
    due = new RowSet(columns);
  }

  public int add(int row, StateNode state, int stage, long number, @Nullable Object future) {
    int entry = entries.append(row, stage, state.index, 0, 0, future);
    numbers.set(entry, number);
    if (stage != OPEN) {
      due.add(row);
    }
    return entry;
  }

  /** Notes the first answer to a ticket that a row has open, and ignores any other. */
  public void answer(int row, long number, boolean success) {
    for (int entry = entries.first(row); entry != RowQueue.END; entry = entries.next(row, entry)) {
      if (numbers.get(entry) == number && entries.what.get(entry) == OPEN) {
        entries.what.set(entry, success ? SUCCEEDED : FAILED);
        due.add(row);
      }
    }
  }

  /** Has a row's tasks of the future form start again, since a future answers only once. */
  public void reopenFutures(int row) {
    for (int entry = entries.first(row); entry != RowQueue.END; entry = entries.next(row, entry)) {
      if (entries.message.get(entry) != null) {
        entries.what.set(entry, UNSTARTED);
        entries.message.set(entry, null);
        numbers.set(entry, 0);
        due.add(row);
      }
    }
  }

  public void clear(int row) {
    entries.clear(row);
    due.remove(row);
  }
}
