package dev.hfsm.runtime.internal.loops;

import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** At most one call of an action or a condition for each seat of a block. */
public final class Lineup extends ByPiece {
  private static final long NONE = -1;

  private final Pieces pieces;

  /**
   * By seat, the id of the call in the high half and the entity in the low, or {@link #NONE}. The
   * sign tells of an entity whose delta is its own.
   */
  private long[] entries = {};

  /** The seats whose condition is expected to hold. */
  private final long[] expected;

  private long[] order = {};

  /** Hears that the callback of the cursor's seat has run. */
  public interface Follower {
    void after(Cursor cursor);
  }

  public Lineup(Pieces pieces, int seats) {
    super(seats);
    this.pieces = pieces;
    expected = new long[changed.length];
  }

  static int callId(long entry) {
    return (int) (entry << 1 >>> (Integer.SIZE + 1));
  }

  @Override
  public int entityAt(int seat) {
    return (int) entries[seat];
  }

  /** Says of a seat which has a call that its delta is not the shared one. */
  public void setOwnPace(int seat) {
    entries[seat] |= Long.MIN_VALUE;
  }

  /** Reads from the cache line of a seat's entry. */
  public int touch(int seat) {
    return seat < entries.length ? entityAt(seat) : 0;
  }

  public boolean has(int seat, Call call) {
    return seat < entries.length && callId(entries[seat]) == call.id;
  }

  public boolean expects(int seat) {
    return (expected[Rows.page(seat)] & Rows.bit(seat)) != 0;
  }

  public void expect(int seat, boolean holds) {
    long others = expected[Rows.page(seat)] & ~Rows.bit(seat);
    expected[Rows.page(seat)] = holds ? others | Rows.bit(seat) : others;
  }

  public void put(int seat, Call call, int entity) {
    if (!has(seat, call)) {
      makeRoom(seat);
      remove(seat);
      seatsOf(call)[Rows.page(seat)] |= Rows.bit(seat);
    }
    entries[seat] = (long) call.id << Integer.SIZE | entity;
  }

  private void makeRoom(int seat) {
    int old = entries.length;
    if (seat >= old) {
      entries = Arrays.copyOf(entries, roomFor(seat));
      Arrays.fill(entries, old, entries.length, NONE);
    }
  }

  @Override
  public void remove(int seat) {
    if (seat < entries.length && entries[seat] != NONE) {
      seatsOf(pieces.calls[callId(entries[seat])])[Rows.page(seat)] &= ~Rows.bit(seat);
      expected[Rows.page(seat)] &= ~Rows.bit(seat);
      entries[seat] = NONE;
    }
  }

  @Override
  public void clear() {
    super.clear();
    Arrays.fill(entries, NONE);
    Arrays.fill(expected, 0);
  }

  private static Loop prepare(Cursor cursor, Call sample, long[] seats) {
    cursor.leadingType = sample.leadingType;
    cursor.argumentVaries = sample.site().hasOwnArgument;
    return sample.piece.loopFor(seats);
  }

  /**
   * Finds and closes the open seats whose condition has changed its answer. One whose condition
   * throws is only closed.
   */
  public void ask(Cursor cursor) {
    System.arraycopy(expected, 0, changed, 0, changed.length);
    for (Call sample : samples) {
      long[] seats = seatsOf(sample);
      for (int from = 0; from < size; ) {
        try {
          prepare(cursor, sample, seats).ask(cursor, entries, seats, from, changed);
          break;
        } catch (Throwable cause) {
          from = fail(cursor, cause);
        }
      }
    }
    closeChanged(cursor);
  }

  /** Returns the seat at which to go on. */
  private static int fail(Cursor cursor, Throwable cause) {
    cursor.fail(cause);
    int seat = cursor.seat();
    cursor.endVisit();
    return seat + 1;
  }

  /**
   * Runs the actions. The pieces go by their first seats, so that no history shows in the order.
   */
  public void run(Cursor cursor, @Nullable Follower follower) {
    if (order.length < samples.length) {
      order = new long[samples.length];
    }
    int count = 0;
    for (int position = 0; position < samples.length; position++) {
      int first = next(cursor, seatsOf(samples[position]), 0);
      if (first < size) {
        insert(count++, (long) first << Integer.SIZE | position);
      }
    }
    for (int i = 0; i < count; i++) {
      Call sample = samples[(int) order[i]];
      for (int from = 0; from < size; ) {
        try {
          from =
              follower == null
                  ? runAll(cursor, sample, from)
                  : runOne(cursor, sample, from, follower);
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

  private int runAll(Cursor cursor, Call sample, int from) {
    long[] seats = seatsOf(sample);
    prepare(cursor, sample, seats).run(cursor, entries, seats, from);
    return size;
  }

  private int runOne(Cursor cursor, Call sample, int from, Follower follower) {
    int seat = next(cursor, seatsOf(sample), from);
    if (seat < size) {
      cursor.argumentVaries = sample.site().hasOwnArgument;
      cursor.visit(entries[seat]);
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
