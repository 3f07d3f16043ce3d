package dev.hfsm.runtime.internal.loops;

import dev.hfsm.table.internal.Rows;
import java.util.Arrays;

/**
 * At most one call of an action, or one quiz, for each seat of a block, sorted by the piece of
 * code. So each piece runs in one long loop, in the order of the heap. Only the seats that the
 * cursor has open count.
 */
public abstract sealed class Lineup permits ActionLineup, QuizLineup {
  static final long NONE = -1;
  private static final int SEATS_AT_A_TIME = 256;
  private static final long[] NO_SEATS = {};

  final Pieces pieces;
  final int size;

  /**
   * By seat, the id of the call in the high half and the entity in the low, or {@link #NONE}. The
   * sign tells of an entity whose delta is its own, or of the question at which a quiz was failed.
   */
  long[] entries = {};

  /** Whether that has ever told of a delta. */
  boolean anyOwnPace;

  Piece[] present = {};
  private long[][] seatsByPiece = {};

  Lineup(Pieces pieces, int seats) {
    this.pieces = pieces;
    size = seats;
  }

  /** Returns for how many seats to make room. A large chart has many of these in a small world. */
  static int roomFor(int seat, int seats) {
    return Math.min(
        seat < Long.SIZE ? Long.SIZE : (seat / SEATS_AT_A_TIME + 1) * SEATS_AT_A_TIME, seats);
  }

  static long entry(int id, int entity) {
    return (long) id << Integer.SIZE | entity;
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
      anyOwnPace = true;
    }
  }

  /** Reads from the cache line of a seat's entry. */
  int touch(int seat) {
    return seat < entries.length ? entityAt(seat) : 0;
  }

  public void put(int seat, Item item, int entity) {
    int piece = item.pieceIndex;
    if (seat >= entries.length || piece >= seatsByPiece.length || seatsByPiece[piece].length == 0) {
      makeRoom(seat, item.piece);
    }
    replace(seat, entry(item.id, entity));
    seatsByPiece[piece][Rows.page(seat)] |= Rows.bit(seat);
  }

  void remove(int seat) {
    if (seat < entries.length) {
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

  private void makeRoom(int seat, Piece piece) {
    int seats = entries.length;
    if (seat >= seats) {
      entries = Arrays.copyOf(entries, roomFor(seat, size));
      Arrays.fill(entries, seats, entries.length, NONE);
    }
    int known = seatsByPiece.length;
    if (piece.index >= known) {
      seatsByPiece = Arrays.copyOf(seatsByPiece, piece.index + 1);
      Arrays.fill(seatsByPiece, known, seatsByPiece.length, NO_SEATS);
    }
    if (seatsOf(piece).length == 0) {
      seatsByPiece[piece.index] = new long[Rows.pagesFor(size)];
      present = Arrays.copyOf(present, present.length + 1);
      present[present.length - 1] = piece;
    }
  }

  long[] seatsOf(Piece piece) {
    return seatsByPiece[piece.index];
  }

  void clear() {
    for (Piece piece : present) {
      Arrays.fill(seatsOf(piece), 0);
    }
    Arrays.fill(entries, NONE);
  }

  static void prepare(Cursor cursor, Piece piece) {
    cursor.leadingType = piece.leadingType;
    cursor.argumentVaries = piece.hasOwnArgument;
  }

  /** Returns the seat at which to go on. */
  static int fail(Cursor cursor, Throwable cause) {
    cursor.fail(cause);
    int seat = cursor.seat();
    cursor.endVisit();
    return seat + 1;
  }
}
