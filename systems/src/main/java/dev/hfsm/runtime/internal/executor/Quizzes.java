package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Lineups;
import dev.hfsm.runtime.internal.loops.Pieces;
import dev.hfsm.runtime.internal.loops.Quiz;
import dev.hfsm.runtime.internal.loops.QuizLineup;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.Vigil;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The quizzes of one machine in one world: one for each question alone, and those that ask together
 * what the plan's glances ask in a row. All are made beforehand, as threads share them.
 */
final class Quizzes {
  final List<Quiz> all = new ArrayList<>();

  private final Pieces pieces;
  private final Call[] calls;

  /** By a question, as a {@link Vigil} packs it. */
  private final @Nullable Branch[] alone;

  /** A quiz, and those that are one question longer. */
  private static final class Branch {
    final Quiz quiz;

    /** Those questions, in ascending order. */
    int[] questions = {};

    Branch[] longer = {};

    Branch(Quiz quiz) {
      this.quiz = quiz;
    }

    @Nullable Branch with(int question) {
      int position = Arrays.binarySearch(questions, question);
      return position < 0 ? null : longer[position];
    }

    void add(int question, Branch branch) {
      int position = -1 - Arrays.binarySearch(questions, question);
      int later = questions.length - position;
      questions = Arrays.copyOf(questions, questions.length + 1);
      longer = Arrays.copyOf(longer, questions.length);
      System.arraycopy(questions, position, questions, position + 1, later);
      System.arraycopy(longer, position, longer, position + 1, later);
      questions[position] = question;
      longer[position] = branch;
    }
  }

  Quizzes(Pieces pieces, Plan plan, Call[] calls) {
    this.pieces = pieces;
    this.calls = calls;
    alone = new Branch[2 * calls.length];
    for (int question = 0; question < alone.length; question++) {
      Site site = plan.sites[Vigil.siteOf(question)];
      if (site.fitsALineup() && calls[site.index].condition != null) {
        alone[question] = make(null, question);
      }
    }
    plan.quietPasses.forEach(this::prepare);
  }

  private Branch make(@Nullable Quiz before, int question) {
    Quiz quiz = Quiz.of(pieces, before, calls[Vigil.siteOf(question)], Vigil.answerOf(question));
    all.add(quiz);
    return new Branch(quiz);
  }

  private void prepare(int[] asked) {
    for (int next = 0; next < asked.length; ) {
      Branch branch = Objects.requireNonNull(alone[asked[next++]]);
      for (; next < asked.length && branch.quiz.length() < Quiz.MOST_QUESTIONS; next++) {
        Branch longer = branch.with(asked[next]);
        if (longer == null) {
          longer = make(branch.quiz, asked[next]);
          branch.add(asked[next], longer);
        }
        branch = longer;
      }
    }
  }

  /** Gives a seat the fewest quizzes that ask some questions, and no others. */
  void put(Lineups<QuizLineup> lineups, int seat, int entity, int row, int[] asked, int count) {
    int level = 0;
    for (int next = 0; next < count; level++) {
      Branch branch = Objects.requireNonNull(alone[asked[next++]]);
      for (Branch longer; next < count && (longer = branch.with(asked[next])) != null; next++) {
        branch = longer;
      }
      lineups.at(level).put(seat, branch.quiz, entity, row);
    }
    lineups.removeFrom(level, seat);
  }
}
