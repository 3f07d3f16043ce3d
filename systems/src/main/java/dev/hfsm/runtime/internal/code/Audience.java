package dev.hfsm.runtime.internal.code;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Predicate;

/**
 * The states that care about one event.
 *
 * @param handling those with a handler for it, inner first and otherwise in document order
 * @param offering those with a transition of their own on it
 * @param offeringToChildren those with one in their {@code any} list
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and loops want arrays.
public record Audience(StateCode[] handling, StateCode[] offering, StateCode[] offeringToChildren) {
  /** The order in which an event bubbles through whichever states are active. */
  private static final Comparator<StateCode> BUBBLING =
      (a, b) ->
          Integer.compare(a.node.index, b.node.index)
              * (a.node.contains(b.node) || b.node.contains(a.node) ? -1 : 1);

  static Audience of(StateCode[] states, int event) {
    StateCode[] handling = those(states, state -> state.handlers(event).length > 0);
    Arrays.sort(handling, BUBBLING);
    return new Audience(
        handling,
        those(states, state -> mentions(state.own, event)),
        those(states, state -> mentions(state.any, event)));
  }

  private static StateCode[] those(StateCode[] states, Predicate<StateCode> test) {
    return Arrays.stream(states).filter(test).toArray(StateCode[]::new);
  }

  private static boolean mentions(TransitionCode[] list, int event) {
    return Arrays.stream(list).anyMatch(transition -> transition.event == event);
  }
}
