package dev.hfsm.runtime.internal.loops;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Conditions that a pass asks one after another, each with the answer that it is expected to give.
 * One visit asks them all, up to the first that gives another. Their ids follow the quiz's own.
 */
public final class Quiz extends Item {
  /** As many as {@link PlainLoop} spells out. */
  public static final int MOST_QUESTIONS = 3;

  final Call[] calls;
  final boolean[] answers;

  /** A bit for each question whose argument is a variable. */
  final int withOwnArguments;

  private Quiz(Pieces pieces, Call[] calls, boolean[] answers) {
    super(pieces.ofQuiz(calls, answers));
    this.calls = calls;
    this.answers = answers;
    withOwnArguments =
        IntStream.range(0, calls.length)
            .map(at -> calls[at].site().hasOwnArgument ? 1 << at : 0)
            .sum();
  }

  /** Returns the quiz of one question, which comes after those of another if that is given. */
  public static Quiz of(Pieces pieces, @Nullable Quiz before, Call call, boolean answer) {
    int count = before == null ? 1 : before.length() + 1;
    Call[] calls = before == null ? new Call[1] : Arrays.copyOf(before.calls, count);
    boolean[] answers = before == null ? new boolean[1] : Arrays.copyOf(before.answers, count);
    calls[count - 1] = call;
    answers[count - 1] = answer;
    return new Quiz(pieces, calls, answers);
  }

  public int length() {
    return calls.length;
  }
}
