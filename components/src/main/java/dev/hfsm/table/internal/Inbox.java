package dev.hfsm.table.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The queued events. Mostly a row has just one, with no delay. That one is <em>posted</em>: a bit
 * in the set of its event, so that sending and delivering it need no entry in a queue.
 */
public final class Inbox {
  /** The rows whose queue needs a look. */
  public final Watchlist watchlist;

  /** The rows that have a posted event, and so an empty queue. */
  public final Bits anyPosted;

  /** The payload of a row's posted event. */
  public final FloatColumn payloads;

  /** The message of that event. */
  public final ObjectColumn messages;

  /**
   * An entry's {@code what} is the event, and its {@code time} when it is due on the row's clock. A
   * posted event joins it through {@link #queueOf}.
   */
  public final RowQueue queue;

  private final Clocks clocks;
  private final LongColumn[] posted;

  Inbox(Columns columns, Columns byPage, Clocks clocks, int events) {
    this.clocks = clocks;
    watchlist = new Watchlist(columns, clocks);
    payloads = new FloatColumn(columns, 0);
    messages = new ObjectColumn(columns, null);
    queue = new RowQueue(columns);
    anyPosted = new Bits(columns);
    posted = new LongColumn[events];
    Arrays.setAll(posted, event -> new LongColumn(byPage, 0));
  }

  /** Returns the queue, with all of one row's events in it. */
  public RowQueue queueOf(int row) {
    for (int event = 0; anyPosted.contains(row); event++) {
      if (takePosted(event, Rows.page(row), Rows.bit(row)) != 0) {
        queue.add(row, event, 0, 0, payloads.get(row), clocks.now(row), messages.get(row));
        watchlist.wake(row);
        carry(row, 0, null);
      }
    }
    return queue;
  }

  public boolean isEmpty(int row) {
    return !anyPosted.contains(row) && (queue.size() == 0 || queue.isEmpty(row));
  }

  /** Posts an event to rows that have none. */
  public void post(int event, int page, long rows, float payload, @Nullable Object message) {
    posted[event].addAll(page, rows);
    anyPosted.addAll(page, rows);
    if (Float.floatToRawIntBits(payload) != 0 || message != null) {
      carry(page, rows, payload, message);
    }
  }

  private void carry(int page, long rows, float payload, @Nullable Object message) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      carry(Rows.first(page, rest), payload, message);
    }
  }

  /** Takes an event from those of some rows to which it is posted, and returns them. */
  public long takePosted(int event, int page, long rows) {
    long taken = posted[event].get(page) & rows;
    if (taken != 0) {
      posted[event].set(page, posted[event].get(page) ^ taken);
      anyPosted.removeAll(page, taken);
    }
    return taken;
  }

  public void carry(int row, float payload, @Nullable Object message) {
    payloads.set(row, payload);
    messages.set(row, message);
  }

  /** Returns whether any posted event has ever had a payload or a message. */
  public boolean hasCarried() {
    return !payloads.isUntouched() || !messages.isUntouched();
  }

  public void clear(int row) {
    queueOf(row).clear(row);
  }
}
