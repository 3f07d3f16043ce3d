package dev.hfsm.runtime.internal.loops;

import dev.hfsm.table.internal.Rows;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A lineup of calls of actions, whose order a game can tell. */
public final class ActionLineup extends Lineup {
  private long[] order = {};

  /** Hears that the callback of the cursor's seat has run. */
  public interface Follower {
    void after(Cursor cursor);
  }

  public ActionLineup(Pieces pieces, int seats) {
    super(pieces, seats);
  }

  /**
   * Runs the actions. The pieces go by their first seats, so that no history shows in the order.
   */
  public void run(Cursor cursor, @Nullable Follower follower) {
    if (order.length < present.length) {
      order = new long[present.length];
    }
    cursor.anyOwnPace = anyOwnPace;
    int count = 0;
    for (int position = 0; position < present.length; position++) {
      int first = next(cursor, seatsOf(present[position]), 0);
      if (first < size) {
        insert(count++, (long) first << Integer.SIZE | position);
      }
    }
    for (int i = 0; i < count; i++) {
      Piece piece = present[(int) order[i]];
      for (int from = 0; from < size; ) {
        try {
          from =
              follower == null
                  ? runAll(cursor, piece, from)
                  : runOne(cursor, piece, from, follower);
        } catch (Throwable cause) {
          from = fail(cursor, cause);
        }
      }
    }
  }

  /** A library's sort is more than the JIT should inline for so few. */
  private void insert(int count, long key) {
    int at = count;
    for (; at > 0 && order[at - 1] > key; at--) {
      order[at] = order[at - 1];
    }
    order[at] = key;
  }

  private int runAll(Cursor cursor, Piece piece, int from) {
    long[] seats = seatsOf(piece);
    prepare(cursor, piece);
    piece.loopFor(seats).run(cursor, entries, seats, from);
    return size;
  }

  private int runOne(Cursor cursor, Piece piece, int from, Follower follower) {
    int seat = next(cursor, seatsOf(piece), from);
    if (seat < size) {
      prepare(cursor, piece);
      cursor.row = Cursor.UNLOCATED;
      cursor.visited = entries[seat];
      cursor.loadOwnArgument();
      cursor.locate();
      Objects.requireNonNull(cursor.visitedCall().action).run(cursor);
      follower.after(cursor);
      cursor.endVisit();
    }
    return seat + 1;
  }

  /** Returns the first of some seats, from one on, that is open; else the number of all. */
  private int next(Cursor cursor, long[] seats, int from) {
    long reachable = -1L << from;
    for (int word = Rows.page(from); word < seats.length; word++, reachable = -1) {
      long open = seats[word] & cursor.open[word] & reachable;
      if (open != 0) {
        return Rows.first(word, open);
      }
    }
    return size;
  }
}
