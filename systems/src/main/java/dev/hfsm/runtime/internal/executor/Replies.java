package dev.hfsm.runtime.internal.executor;

import dev.hfsm.table.internal.Rows;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;

/** Makes tickets, and takes their answers from any thread. */
public final class Replies {
  /** A ticket is a count, and below it the place of its row. Neither is ever rolled back. */
  private static final int PLACE_BITS = 26;

  /** Counts for all worlds, since a game's workers outlive a world that a load replaces. */
  private static final AtomicLong ISSUED = new AtomicLong();

  private final LongArrayList tickets = new LongArrayList();
  private final BitSet successes = new BitSet();
  private volatile boolean any;

  long issue(int place) {
    return ISSUED.incrementAndGet() << PLACE_BITS | place;
  }

  public synchronized void add(long ticket, boolean success) {
    successes.set(tickets.size(), success);
    tickets.add(ticket);
    any = true;
  }

  /** Notes each answer at its row, where the row's next frame finds it. */
  public void handOver(Directory directory) {
    if (any) {
      handOverAll(directory);
    }
  }

  private synchronized void handOverAll(Directory directory) {
    for (int i = 0; i < tickets.size(); i++) {
      long ticket = tickets.getLong(i);
      int place = (int) ticket & ((1 << PLACE_BITS) - 1);
      if (Rows.page(place) < directory.pageCount()) {
        Page page = directory.pageAt(place);
        page.crowd.table.tickets.answer(page.row(place), ticket, successes.get(i));
      }
    }
    discard();
  }

  public synchronized void discard() {
    tickets.clear();
    any = false;
  }
}
