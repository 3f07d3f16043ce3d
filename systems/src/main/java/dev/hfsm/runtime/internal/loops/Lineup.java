package dev.hfsm.runtime.internal.loops;

import dev.hfsm.table.internal.Rows;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * At most one call for each seat of a block, sorted by the piece of code. So each piece runs in one
 * long loop, in the order of the heap. Only the seats that the cursor has open count.
 */
public final class Lineup {
  private static final long NONE = -1;

  private final Pieces pieces;
  private final int size;

  /** By seat, the id of the call in the high half and the entity in the low, or {@link #NONE}. */
  private long[] entries = {};

  /** The seats whose condition is expected to hold. */
  private final long[] expected;

  /** By seat, once there is a field. */
  private long[] bands = {};

  /** By the index of the piece, its seats. */
  private long[] @Nullable [] byPiece = {};

  /**
   * For each of those pieces, a call that stands for all in everything but instance and argument.
   */
  private Call[] samples = {};

  private long[] order = {};

  /** Hears that the callback of the cursor's seat has run. */
  public interface Follower {
    void after(Cursor cursor);
  }

  public Lineup(Pieces pieces, int seats) {
    this.pieces = pieces;
    size = seats;
    expected = new long[Rows.page(seats - 1) + 1];
  }

  static int callId(long entry) {
    return (int) (entry >> Integer.SIZE);
  }

  public int entityAt(int seat) {
    return (int) entries[seat];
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

  public void put(int seat, Call field, int entity, long band) {
    put(seat, field, entity);
    if (bands.length < entries.length) {
      bands = Arrays.copyOf(bands, entries.length);
    }
    bands[seat] = band;
  }

  /** A large chart has many lineups, so those of a small world stay small. */
  private void makeRoom(int seat) {
    int old = entries.length;
    if (seat >= old) {
      entries = Arrays.copyOf(entries, seat < Long.SIZE ? Long.SIZE : size);
      Arrays.fill(entries, old, entries.length, NONE);
    }
  }

  public void remove(int seat) {
    if (seat < entries.length && entries[seat] != NONE) {
      seatsOf(pieces.calls[callId(entries[seat])])[Rows.page(seat)] &= ~Rows.bit(seat);
      expected[Rows.page(seat)] &= ~Rows.bit(seat);
      entries[seat] = NONE;
    }
  }

  private long[] seatsOf(Call call) {
    long[] seats = call.pieceIndex < byPiece.length ? byPiece[call.pieceIndex] : null;
    return seats != null ? seats : add(call);
  }

  private long[] add(Call call) {
    long[] seats = new long[expected.length];
    byPiece = Arrays.copyOf(byPiece, Math.max(byPiece.length, call.pieceIndex + 1));
    byPiece[call.pieceIndex] = seats;
    samples = Arrays.copyOf(samples, samples.length + 1);
    samples[samples.length - 1] = call;
    order = new long[samples.length];
    return seats;
  }

  /** Removes all calls, and keeps the memory. */
  public void clear() {
    Arrays.fill(entries, NONE);
    Arrays.fill(expected, 0);
    for (Call sample : samples) {
      Arrays.fill(seatsOf(sample), 0);
    }
  }

  private static Loop prepare(Cursor cursor, Call sample, long[] seats) {
    cursor.leadingType = sample.leadingType;
    return sample.piece.loopFor(seats);
  }

  /** Fills a set with the open seats whose field has left its band, or may have. */
  public void read(Cursor cursor, long[] changed) {
    Arrays.fill(changed, 0);
    for (Call sample : samples) {
      long[] seats = seatsOf(sample);
      try {
        prepare(cursor, sample, seats).read(cursor, sample, entries, seats, bands, changed);
      } catch (Throwable metAgainInThePass) {
        for (int word = 0; word < seats.length; word++) {
          changed[word] |= seats[word];
        }
      }
    }
  }

  /**
   * Fills a set with the seats whose condition has changed its answer, of which only those count
   * that are still open. One whose condition throws is closed.
   */
  public void ask(Cursor cursor, long[] changed) {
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
    int count = 0;
    for (int position = 0; position < samples.length; position++) {
      int first = next(cursor, seatsOf(samples[position]), 0);
      if (first < size) {
        order[count++] = (long) first << Integer.SIZE | position;
      }
    }
    LongArrays.quickSort(order, 0, count);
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

  private int runAll(Cursor cursor, Call sample, int from) {
    long[] seats = seatsOf(sample);
    prepare(cursor, sample, seats).run(cursor, entries, seats, from);
    return size;
  }

  private int runOne(Cursor cursor, Call sample, int from, Follower follower) {
    int seat = next(cursor, seatsOf(sample), from);
    if (seat < size) {
      cursor.visit(entries[seat]);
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
