package dev.hfsm.runtime.internal.plan;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Predicate;

/** The states that care about one event. */
public final class Audience {
  /** Those with a handler, inner first and otherwise in document order. */
  public final StatePlan[] handling;

  /** What each of those runs. */
  public final Op[][] handlers;

  /** Those with a transition of their own on it. */
  public final StatePlan[] offering;

  /** Those with one in their {@code any} list. */
  public final StatePlan[] offeringToChildren;

  public final StatePlan[] deferring;

  /** By innermost state, the pass for the event alone, and together with the polled one. */
  public final Glance[] glancesAlone;

  public final Glance[] glancesWithPolled;

  Audience(StatePlan[] states, int event) {
    handling = those(states, state -> state.script.handlers(event).length > 0);
    Arrays.sort(
        handling,
        Comparator.<StatePlan>comparingInt(state -> state.node.end)
            .thenComparingInt(state -> -state.node.depth));
    handlers =
        Arrays.stream(handling).map(state -> state.script.handlers(event)).toArray(Op[][]::new);
    offering = those(states, state -> mentions(state.own, event));
    offeringToChildren = those(states, state -> mentions(state.any, event));
    deferring = those(states, state -> state.node.spec.defer().contains(event));
    glancesAlone = Chain.forAll(states, event, false);
    glancesWithPolled = Chain.forAll(states, event, true);
  }

  static StatePlan[] those(StatePlan[] states, Predicate<StatePlan> test) {
    return Arrays.stream(states).filter(test).toArray(StatePlan[]::new);
  }

  private static boolean mentions(TransitionPlan[] list, int event) {
    return Arrays.stream(list).anyMatch(transition -> transition.event == event);
  }
}
