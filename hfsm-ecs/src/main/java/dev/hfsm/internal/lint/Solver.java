package dev.hfsm.internal.lint;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Proves that formulas cannot hold together, by trying their cases. The work is bounded for each
 * question and for the chart; what is not proved within that is not reported.
 */
final class Solver {
  private static final int STEPS_PER_QUESTION = 1_000;
  private static final int STEPS_PER_CHART = 20_000_000;

  private final List<Formula.Fact> facts = new ArrayList<>();
  private int spent;
  private int deadline;

  boolean isExhausted() {
    return spent >= STEPS_PER_CHART;
  }

  /** Counts work that was done to prepare a question. */
  void charge(int steps) {
    spent += steps;
  }

  boolean refutes(List<Formula> formulas) {
    deadline = Math.min(spent + STEPS_PER_QUESTION, STEPS_PER_CHART);
    return !mayHold(new Goals(new Formula.All(formulas), null));
  }

  private boolean mayHold(@Nullable Goals goals) {
    if (goals == null || ++spent >= deadline) {
      return true;
    }
    if (goals.first instanceof Formula.All all) {
      Goals rest = goals.rest;
      for (int part = all.parts().size() - 1; part >= 0; part--) {
        rest = new Goals(all.parts().get(part), rest);
      }
      return mayHold(rest);
    } else if (goals.first instanceof Formula.Any any) {
      for (Formula part : any.parts()) {
        if (mayHold(new Goals(part, goals.rest))) {
          return true;
        }
      }
      return false;
    }
    Formula.Fact fact = (Formula.Fact) goals.first;
    spent += facts.size() / 8;
    for (Formula.Fact earlier : facts) {
      if (fact.contradicts(earlier)) {
        return false;
      }
    }
    facts.add(fact);
    boolean mayHold = mayHold(goals.rest);
    facts.remove(facts.size() - 1);
    return mayHold;
  }

  private record Goals(Formula first, @Nullable Goals rest) {}
}
