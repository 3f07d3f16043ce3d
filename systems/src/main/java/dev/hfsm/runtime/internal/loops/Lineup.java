package dev.hfsm.runtime.internal.loops;

import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * At most one call of an action, or one quiz, for each seat of a block, sorted by the piece of
 * code. So each piece runs in one long loop, in the order of the heap. Only the seats that the
 * cursor has open count.
 */
public final class Lineup {
  // What a condition has answered.
  public static final int UNASKED = -1;
  public static final int NO = 0;
  public static final int YES = 1;

  private static final long NONE = -1;
  private static final int SEATS_AT_A_TIME = 256;
  private static final long[] NO_SEATS = {};

  private final Pieces pieces;
  private final int size;

  /**
   * By seat, the id of the call in the high half and the entity in the low, or {@link #NONE}. The
   * sign tells of an entity whose delta is its own, or of the question at which a quiz was failed.
   */
  private long[] entries = {};

  /**
   * By the position of a question, and by seat: its own argument, whose change would wake the row.
   */
  private final long[][] arguments = new long[Quiz.MOST_QUESTIONS][0];

  private Piece[] present = {};
  private long[][] seatsByPiece = {};

  private long[] order = {};

  /** Hears that the callback of the cursor's seat has run. */
  public interface Follower {
    void after(Cursor cursor);
  }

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
    }
  }

  /** Reads from the cache line of a seat's entry. */
  int touch(int seat) {
    return seat < entries.length ? entityAt(seat) : 0;
  }

  /** Returns the question at which a seat's quiz has just been failed. */
  public Call failedAt(int seat) {
    return pieces.calls[callId(entries[seat])];
  }

  /** Returns what a condition answered when a seat's quiz was last asked, or as it was put. */
  public int lastAnswer(int seat, Call call) {
    long entry = seat < entries.length ? entries[seat] : NONE;
    if (entry == NONE) {
      return UNASKED;
    }
    Quiz quiz = (Quiz) pieces.items[callId(entry)];
    int failed = entry < 0 ? callId(entry) - quiz.id : quiz.length();
    for (int position = 0; position < quiz.length() && position <= failed; position++) {
      if (quiz.calls[position] == call) {
        return quiz.answers[position] == (position == failed) ? NO : YES;
      }
    }
    return UNASKED;
  }

  public void put(int seat, Item item, int entity) {
    int piece = item.pieceIndex;
    if (seat >= entries.length || piece >= seatsByPiece.length || seatsByPiece[piece].length == 0) {
      makeRoom(seat, item.piece);
    }
    replace(seat, entry(item.id, entity));
    seatsByPiece[piece][Rows.page(seat)] |= Rows.bit(seat);
  }

  /** Does so for a quiz, which keeps the arguments that a row has now. */
  public void put(int seat, Quiz quiz, int entity, int row) {
    put(seat, quiz, entity);
    for (int rest = quiz.withOwnArguments; rest != 0; rest &= rest - 1) {
      int position = Integer.numberOfTrailingZeros(rest);
      if (seat >= arguments[position].length) {
        arguments[position] = Arrays.copyOf(arguments[position], entries.length);
      }
      arguments[position][seat] = quiz.calls[position].ownArgumentOf(row);
    }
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

  private long[] seatsOf(Piece piece) {
    return seatsByPiece[piece.index];
  }

  void clear() {
    for (Piece piece : present) {
      Arrays.fill(seatsOf(piece), 0);
    }
    Arrays.fill(entries, NONE);
  }

  private static void prepare(Cursor cursor, Piece piece) {
    cursor.leadingType = piece.leadingType;
    cursor.argumentVaries = piece.hasOwnArgument;
  }

  /**
   * Leaves as the cursor's misses the open seats whose quiz has had another answer. Each must be
   * put again before it is next open. One whose condition throws is only closed.
   */
  public void ask(Cursor cursor) {
    cursor.missCount = 0;
    for (Piece piece : present) {
      long[] seats = seatsOf(piece);
      for (int from = 0; from < size; ) {
        try {
          prepare(cursor, piece);
          piece.loopFor(seats).ask(cursor, piece.firstStep(), entries, arguments, seats, from);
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
    if (order.length < present.length) {
      order = new long[present.length];
    }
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
