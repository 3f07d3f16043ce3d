package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an expression stands.
 *
 * @param transition the transition that holds it, if one does
 */
public record Place(StateNode state, @Nullable TransitionNode transition) {
  /** Returns the states that timers and the like may speak of. They share a slot. */
  List<StateNode> subjects() {
    return transition != null && transition.isAny() && state.holdsFsm()
        ? Arrays.asList(state.children)
        : List.of(state);
  }

  /** Returns the index of a state whose slot they speak of. */
  int timed() {
    return subjects().get(0).index;
  }
}
