package dev.hfsm.internal.lint;

import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.syntax.Words;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Words the flaws of outcomes, steps and tasks. */
final class JobFlaws {
  private final Usage usage;
  private final Outcomes outcomes;

  JobFlaws(Usage usage, Outcomes outcomes) {
    this.usage = usage;
    this.outcomes = outcomes;
  }

  /** Returns why a condition that cannot hold waits in vain, and the remedy; or null. */
  @Nullable String whyNever(TransitionNode transition) {
    StateNode state = transition.state;
    for (Expr part : transition.spec.when().parts().toList()) {
      if (part instanceof Expr.Reached reached) {
        StateNode exit = state.chart.states[reached.state()];
        if (!usage.mayExit(exit)) {
          return String.format(
              "reached(%s) asks for an exit state. Give it 'type: exit', or write in(%1$s).",
              exit.name());
        }
      } else if (part instanceof Expr.Outcome outcome
          && !transition.isAny()
          && !outcomes.isPossible(state, outcome.success())) {
        return "nothing gives this state that outcome. Add "
            + Outcomes.ways(outcome.success())
            + ".";
      } else if (part instanceof Expr.Finished
          && !transition.isAny()
          && state.children.length == 0
          && outcomes.isGiven(state, true)) {
        return "a state without children does not finish. For its outcome, write succeeded() or failed().";
      }
    }
    return null;
  }

  /** Returns what else is wrong with a transition, to follow its description; or null. */
  @Nullable String flaw(TransitionNode transition, Shadows shadows) {
    StateNode state = transition.state;
    if (!transition.isAny()
        && transition.target == state
        && transition.event() == null
        && Outcomes.isStep(state)
        && shadows.mayHoldWith(transition, new Expr.Outcome(Outcomes.goesOnAfter(state)))) {
      return " itself can starve the "
          + Words.of(state.holder().type())
          + ": it is taken instead of going on to the next step, and clears the outcome. Add 'and not "
          + (Outcomes.goesOnAfter(state) ? "succeeded" : "failed")
          + "()', or move it to a child of this state.";
    }
    return transition.kind() != Transition.Kind.PUSH
            && Usage.flat(transition.spec.actions()).anyMatch(Statement.Conclude.class::isInstance)
        ? " has an unused succeed() or fail(): its actions run once the state has been left. Lead to an exit state, with 'fails: true' for a failure."
        : null;
  }

  /** Notes where an entity may wait for good. */
  void check(StateNode state, StateDef def, Problems problems) {
    List<TransitionNode> written =
        Stream.of(state.own).filter(transition -> !transition.spec.implied()).toList();
    for (TransitionNode transition : written) {
      if (state.depth == 1
          && transition.spec.when() instanceof Expr.Outcome outcome
          && !outcomes.isGiven(state, outcome.success())) {
        problems.note(
            def.transitions.get(transition.ordinal).place,
            "this waits for an outcome that only the game can give, from outside. If that is not meant, add "
                + Outcomes.ways(outcome.success())
                + ".");
      }
    }
    if (def.task != null
        && state.own.length == 1
        && state.own[0].spec.when().equals(new Expr.Outcome(true))
        && state.holder().any.length == 0) {
      problems.note(
          def.task.place(),
          "if this task fails, the entity stays here. If it can, add a transition with 'when: failed()'.");
    }
  }
}
