package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the transitions that many rows can take together. Each operation up to the entry of the
 * last state must have a bulk form. What follows there runs when all have arrived, so no callback
 * ever finds an entity between two states.
 */
final class Batching {
  private final StatePlan[] states;

  /** By state, whether its own exit has a bulk form. */
  private final boolean[] exits;

  /** By state, whether that holds for all below it. */
  private final boolean[] exitsInside;

  Batching(StatePlan[] states) {
    this.states = states;
    exits = new boolean[states.length];
    exitsInside = new boolean[states.length];
    for (int index = states.length - 1; index >= 0; index--) {
      StatePlan state = states[index];
      exits[index] = !state.node.parallel && Op.areBulk(state.exitingTogether, state.vacating);
      exitsInside[index] =
          Arrays.stream(state.node.children)
              .allMatch(child -> exits[child.index] && exitsInside[child.index]);
    }
  }

  /** Returns the way of all plain rows, or null if they must go one by one. */
  @Nullable Route route(TransitionPlan transition) {
    TransitionNode node = transition.node;
    if (node.target == null
        || node.kind() != Transition.Kind.TO
        || node.spec.carry()
        || node.spec.history() != null
        || node.scope.inParallel
        || !Op.areBulk(transition.actions)
        || !exitsInBulk(node)) {
      return null;
    }
    StateNode next = node.scope.childToward(node.target);
    while (true) {
      StatePlan state = states[next.index];
      if (next.type() == StateType.EXIT || !Op.areBulk(state.preparing)) {
        return null;
      }
      if (next.children.length == 0) {
        return new Route(states, transition, state);
      }
      boolean onTheWay = next.depth < node.target.depth;
      boolean fixed = next.spec.history() == History.NONE && next.spec.select() == Selection.ENTRY;
      if (next.parallel || !(onTheWay || fixed) || !Op.areBulk(state.enteringTogether)) {
        return null;
      }
      next = onTheWay ? next.childToward(node.target) : states[next.spec.initial()].node;
    }
  }

  private boolean exitsInBulk(TransitionNode transition) {
    StateNode source = transition.state;
    return exitsInside[source.index]
        && Arrays.stream(source.lineage)
            .skip(transition.scope.depth + 1L)
            .allMatch(state -> exits[state.index]);
  }
}
