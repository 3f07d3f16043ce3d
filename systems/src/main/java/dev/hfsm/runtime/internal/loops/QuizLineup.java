package dev.hfsm.runtime.internal.loops;

import java.util.Arrays;

/** A lineup of quizzes. They have no side effects, so any order will do. */
public final class QuizLineup extends Lineup {
  // What a condition has answered.
  public static final int UNASKED = -1;
  public static final int NO = 0;
  public static final int YES = 1;

  /**
   * By the position of a question, and by seat: its own argument, whose change would wake the row.
   */
  private final long[][] arguments = new long[Quiz.MOST_QUESTIONS][0];

  public QuizLineup(Pieces pieces, int seats) {
    super(pieces, seats);
  }

  /** Gives a seat a quiz, with the arguments that its row has now. */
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
}
