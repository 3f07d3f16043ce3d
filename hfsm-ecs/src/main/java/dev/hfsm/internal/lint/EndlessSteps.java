package dev.hfsm.internal.lint;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.internal.syntax.Words;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Finds the last steps that cannot end though something waits for that. If nothing waits, such a
 * step is a way to stay until interrupted. An earlier one makes the next unreachable.
 */
final class EndlessSteps {
  private final Usage usage;
  private final Outcomes outcomes;

  EndlessSteps(Usage usage, Outcomes outcomes) {
    this.usage = usage;
    this.outcomes = outcomes;
  }

  boolean isAwaitedInVain(StateNode state) {
    return Outcomes.isStep(state)
        && isLast(state)
        && !outcomes.isPossible(state, true)
        && !outcomes.isPossible(state, false)
        && !usage.mayExit(state)
        && state.holder().any.length == 0
        && !outcomes.isFinishedByRequest(state.holder())
        && !leadsOut(state)
        && isAwaited(state.holder(), Outcomes.goesOnAfter(state));
  }

  static String message(StateNode step) {
    return String.format(
        "this last step does not end, since nothing gives it an outcome, but the machine waits for the end of its %s. Give it %s.",
        Words.of(step.holder().type()), Outcomes.ways(true));
  }

  private static boolean isLast(StateNode step) {
    return step.ordinal == step.holder().children.length - 1;
  }

  private static boolean leadsOut(StateNode step) {
    return Arrays.stream(step.chart.states, step.index, step.end)
        .anyMatch(
            inner ->
                Usage.orders(Usage.statements(inner)).findAny().isPresent()
                    || Usage.transitions(inner)
                        .anyMatch(each -> !each.spec.implied() && each.scope.depth < step.depth));
  }

  /** Returns whether something waits for a state to finish, or to get an outcome that it cannot. */
  private boolean isAwaited(StateNode state, boolean success) {
    if (state.isRoot()) {
      return false;
    }
    StateNode holder = state.holder();
    boolean inVain = !outcomes.isGiven(state, success);
    Expr outcome = new Expr.Outcome(success);
    boolean asked =
        Stream.concat(Stream.of(state.own), Stream.of(holder.any))
            .filter(each -> !each.spec.implied())
            .flatMap(EndlessSteps::condition)
            .anyMatch(part -> part instanceof Expr.Finished || (inVain && part.equals(outcome)));
    boolean step = Outcomes.isStep(state);
    return asked
        || (inVain && step && !isLast(state) && Outcomes.goesOnAfter(state) == success)
        || (inVain && (step || holder.parallel) && isAwaited(holder, success));
  }

  private static Stream<Expr> condition(TransitionNode transition) {
    return transition.spec.when().parts();
  }
}
