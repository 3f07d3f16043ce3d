package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/**
 * Where an expression stands.
 *
 * @param transition the transition that holds it, if one does
 * @param polled whether a polled pass evaluates it, so that what it reads must wake the row
 */
record Place(StateNode state, @Nullable TransitionNode transition, boolean polled) {
  static Place in(StateNode state) {
    return new Place(state, null, false);
  }

  /** Returns whether timers and the like speak of the state's current child. */
  boolean onChild() {
    return transition != null && transition.isAny() && state.holdsFsm();
  }

  /** Returns the activations of the state that timers and counters speak of. */
  Activations slot(Table table) {
    return table.paths.activations(onChild() ? state.children[0] : state);
  }

  /** Returns the state that timers and the like speak of. */
  StateNode subject(Crowd crowd, int row) {
    if (!onChild()) {
      return state;
    }
    StateNode child = crowd.table.paths.current(row, state);
    // In a transition's actions the child has been exited already.
    return child != null ? child : crowd.context.state();
  }
}
