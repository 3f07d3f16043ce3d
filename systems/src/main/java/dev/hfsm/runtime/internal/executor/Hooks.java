package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.Rows;

/**
 * Runs the hooks of the row that is changing alone, with the observer before them and the listeners
 * after.
 */
final class Hooks {
  private Hooks() {}

  static void run(Executor x, StatePlan state, Hook hook) {
    long rows = Rows.bit(x.row);
    if (x.stage.observer != null && x.isLive(x.row)) {
      x.at(state.index, Activity.of(hook));
      x.stage.observer.before(x.entities[x.row], state.node, hook);
    }
    if (hook == Hook.EXIT) {
      Actions.run(x, state.ending, state, Activity.TASK, rows);
    }
    Actions.run(x, state.hook(hook), state, Activity.of(hook), rows);
    Signals.send(x, Listeners.Signal.after(hook), state.node, rows);
  }

  /** Makes a state ready for its enter or resume hook. */
  static void prepare(Executor x, StatePlan state, Hook hook) {
    Actions.run(x, state.opening, state, Activity.of(hook), Rows.bit(x.row));
    if (x.stage.animator != null && state.node.spec.animation() == null && x.isLive(x.row)) {
      // The chart has none, but the row may have been given one.
      Animations.play(x, x.row, state.node);
    }
  }
}
