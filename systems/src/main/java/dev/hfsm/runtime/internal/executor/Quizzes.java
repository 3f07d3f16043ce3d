package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.loops.Lineups;
import dev.hfsm.runtime.internal.loops.Pieces;
import dev.hfsm.runtime.internal.loops.Quiz;
import dev.hfsm.runtime.internal.loops.QuizLineup;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.Vigil;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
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

  /** A quiz, and by their last question those that are one longer. */
  private record Branch(Quiz quiz, Int2ObjectMap<Branch> longer) {
    @Nullable Branch with(int question) {
      return longer.get(question);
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
    for (Vigil vigil : plan.vigils) {
      prepare(vigil.questions);
    }
  }

  private Branch make(@Nullable Quiz before, int question) {
    Quiz quiz = Quiz.of(pieces, before, calls[Vigil.siteOf(question)], Vigil.answerOf(question));
    all.add(quiz);
    return new Branch(quiz, new Int2ObjectOpenHashMap<>(1));
  }

  private void prepare(int[] asked) {
    for (int next = 0; next < asked.length; ) {
      Branch branch = Objects.requireNonNull(alone[asked[next++]]);
      for (; next < asked.length && branch.quiz.length() < Quiz.MOST_QUESTIONS; next++) {
        Branch longer = branch.with(asked[next]);
        if (longer == null) {
          longer = make(branch.quiz, asked[next]);
          branch.longer.put(asked[next], longer);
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
