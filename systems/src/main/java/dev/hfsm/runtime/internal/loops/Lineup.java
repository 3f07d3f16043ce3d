package dev.hfsm.runtime.internal.loops;

import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * At most one call of an action or a condition for each seat of a block, sorted by the piece of
 * code. So each piece runs in one long loop, in the order of the heap. Only the seats that the
 * cursor has open count.
 */
public final class Lineup {
  private static final long NONE = -1;
  private static final int SEATS_AT_A_TIME = 256;
  private static final long[] NO_SEATS = {};

  private final Pieces pieces;
  private final int size;

  /**
   * By seat, the id of the call in the high half and the entity in the low, or {@link #NONE}. The
   * sign tells of an entity whose delta is its own.
   */
  private long[] entries = {};

  /** For each piece, a call that stands for all in everything but instance and argument. */
  private Call[] samples = {};

  private long[][] seatsByPiece = {};

  /** The seats whose condition is expected to hold. */
  private final long[] expected;

  private long[] order = {};

  /** Hears that the callback of the cursor's seat has run. */
  public interface Follower {
    void after(Cursor cursor);
  }

  Lineup(Pieces pieces, int seats) {
    this.pieces = pieces;
    size = seats;
    expected = new long[Rows.pagesFor(seats)];
  }

  /** Returns for how many seats to make room. A large chart has many of these in a small world. */
  static int roomFor(int seat, int seats) {
    return Math.min(
        seat < Long.SIZE ? Long.SIZE : (seat / SEATS_AT_A_TIME + 1) * SEATS_AT_A_TIME, seats);
  }

  static int callId(long entry) {
    return (int) (entry >>> Integer.SIZE) & Integer.MAX_VALUE;
  }

  public int entityAt(int seat) {
    return (int) entries[seat];
  }

  void setOwnPace(int seat) {
    if (seat < entries.length) {
      entries[seat] |= Long.MIN_VALUE;
    }
  }

  /** Reads from the cache line of a seat's entry. */
  int touch(int seat) {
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
    int piece = call.pieceIndex;
    if (seat >= entries.length || piece >= seatsByPiece.length || seatsByPiece[piece].length == 0) {
      makeRoom(seat, call);
    }
    replace(seat, (long) call.id << Integer.SIZE | entity);
    seatsByPiece[piece][Rows.page(seat)] |= Rows.bit(seat);
  }

  void remove(int seat) {
    if (seat < entries.length && entries[seat] != NONE) {
      expect(seat, false);
      replace(seat, NONE);
    }
  }

  private void replace(int seat, long entry) {
    long old = entries[seat];
    entries[seat] = entry;
    if (old != NONE) {
      seatsByPiece[pieces.indexOf[callId(old)]][Rows.page(seat)] &= ~Rows.bit(seat);
    }
  }

  private void makeRoom(int seat, Call call) {
    int seats = entries.length;
    if (seat >= seats) {
      entries = Arrays.copyOf(entries, roomFor(seat, size));
      Arrays.fill(entries, seats, entries.length, NONE);
    }
    int known = seatsByPiece.length;
    if (call.pieceIndex >= known) {
      seatsByPiece = Arrays.copyOf(seatsByPiece, call.pieceIndex + 1);
      Arrays.fill(seatsByPiece, known, seatsByPiece.length, NO_SEATS);
    }
    if (seatsOf(call).length == 0) {
      seatsByPiece[call.pieceIndex] = new long[expected.length];
      samples = Arrays.copyOf(samples, samples.length + 1);
      samples[samples.length - 1] = call;
    }
  }

  private long[] seatsOf(Call sample) {
    return seatsByPiece[sample.pieceIndex];
  }

  void clear() {
    for (Call sample : samples) {
      Arrays.fill(seatsOf(sample), 0);
    }
    Arrays.fill(entries, NONE);
    Arrays.fill(expected, 0);
  }

  private static Loop prepare(Cursor cursor, Call sample, long[] seats) {
    cursor.leadingType = sample.leadingType;
    cursor.argumentVaries = sample.site().hasOwnArgument;
    return sample.piece.loopFor(seats);
  }

  /**
   * Leaves as the cursor's misses the open seats whose condition has changed its answer. One whose
   * condition throws is closed.
   */
  public void ask(Cursor cursor) {
    long[] holding = cursor.holding;
    for (Call sample : samples) {
      long[] seats = seatsOf(sample);
      for (int from = 0; from < size; ) {
        try {
          prepare(cursor, sample, seats).ask(cursor, entries, seats, from, holding);
          break;
        } catch (Throwable cause) {
          from = fail(cursor, cause);
        }
      }
    }
    cursor.missCount = 0;
    for (int word = 0; word < holding.length; word++) {
      long changed = (holding[word] ^ expected[word]) & cursor.open[word];
      holding[word] = 0;
      if (changed != 0) {
        cursor.miss(word, changed);
      }
    }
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
