package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.TransitionNode;
import org.jspecify.annotations.Nullable;

/** The way of a transition that many rows can take together, as {@link Batching} finds it. */
public final class Route {
  /** The innermost state of all who take it, or none if that varies. */
  public final int source;

  /** The depth of the outermost state that it exits, and of the first that it enters. */
  public final int top;

  public final Op[] actions;
  public final boolean onEvent;

  /** The first state that it enters, and the last, which is a leaf. */
  public final Leg first;

  public final StatePlan destination;

  /** A state to enter, with the label that it starts with. */
  public record Leg(StatePlan state, int label, @Nullable Leg next) {}

  Route(StatePlan[] states, TransitionPlan transition, StatePlan destination) {
    TransitionNode node = transition.node;
    source = node.state.children.length == 0 ? node.state.index : ChartSpec.NONE;
    top = node.scope.depth + 1;
    actions = transition.actions;
    onEvent = transition.event != ChartSpec.NONE;
    this.destination = destination;
    Leg leg = leg(node, destination, null);
    while (leg.state.depth > top) {
      leg = leg(node, states[leg.state.parent], leg);
    }
    first = leg;
  }

  private static Leg leg(TransitionNode transition, StatePlan state, @Nullable Leg next) {
    int named = state.node == transition.target ? transition.spec.label() : ChartSpec.NONE;
    return new Leg(state, named == ChartSpec.NONE ? state.node.defaultLabel : named, next);
  }
}
