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

  /** The payload of a row's event that is posted, or is being delivered. */
  public final FloatColumn payloads;

  /** The message of that event. */
  public final ObjectColumn messages;

  private final Clocks clocks;
  private final RowQueue queue;

  /** By event. A row in one of these has an empty queue. */
  private final RowSet[] posted;

  private final RowSet anyPosted;

  Inbox(Columns columns, Clocks clocks, int events) {
    this.clocks = clocks;
    watchlist = new Watchlist(columns, clocks);
    payloads = new FloatColumn(columns, 0);
    messages = new ObjectColumn(columns, null);
    queue = new RowQueue(columns);
    anyPosted = new RowSet(columns);
    posted = new RowSet[events];
    Arrays.setAll(posted, event -> new RowSet(columns));
  }

  /**
   * Returns the queue, with all of one row's events in it. An entry's {@code what} is the event,
   * and its {@code time} when it is due on the row's clock.
   */
  public RowQueue queueOf(int row) {
    for (int event = 0; anyPosted.contains(row); event++) {
      if (posted[event].contains(row)) {
        queue.add(row, event, 0, 0, payloads.get(row), clocks.now(row), messages.get(row));
        watchlist.wake(row);
        posted[event].remove(row);
        anyPosted.remove(row);
        carry(row, 0, null);
      }
    }
    return queue;
  }

  /** Returns how many events all rows have together. */
  public int size() {
    return queue.size() + anyPosted.size();
  }

  public boolean isEmpty(int row) {
    return queue.isEmpty(row) && !anyPosted.contains(row);
  }

  /** Posts an event to a row that has none. */
  public void post(int row, int event, float payload, @Nullable Object message) {
    posted[event].add(row);
    anyPosted.add(row);
    carry(row, payload, message);
  }

  /** Posts an event to a set of rows that have none. */
  public void post(RowSet rows, int event, float payload, @Nullable Object message) {
    posted[event].addAll(rows, rows);
    anyPosted.addAll(rows, rows);
    if (Float.compare(payload, 0) != 0 || message != null) {
      for (int row = rows.next(0); row != RowSet.END; row = rows.next(row + 1)) {
        carry(row, payload, message);
      }
    }
  }

  public boolean hasPosts() {
    return !anyPosted.isEmpty();
  }

  /** Takes an event from those of some rows to which it is posted, and adds them to a set. */
  public void takePosted(int event, RowSet within, RowSet taken) {
    taken.addAll(posted[event], within);
    posted[event].removeAll(taken);
    anyPosted.removeAll(taken);
  }

  public void carry(int row, float payload, @Nullable Object message) {
    payloads.set(row, payload);
    messages.set(row, message);
  }

  /** Returns whether any event has ever had a payload or a message. */
  public boolean hasCarried() {
    return !payloads.isUntouched() || !messages.isUntouched();
  }

  public void clear(int row) {
    queueOf(row).clear(row);
  }
}
