package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Stacks;

/** Pauses and resumes states. */
public final class Pausing {
  private final Crowd crowd;
  private final Paths paths;
  private final Stacks stacks;

  public Pausing(Crowd crowd) {
    this.crowd = crowd;
    this.paths = crowd.table.paths;
    this.stacks = crowd.table.stacks;
  }

  /** Pauses an FSM's current child with its descendants, which leaves the FSM without one. */
  void pause(int row, StateNode child) {
    pauseTree(row, child);
    paths.forget(row, child.holder());
  }

  private void pauseTree(int row, StateNode state) {
    if (!paths.isExited(row, state)) {
      if (state.parallel) {
        for (int region = state.children.length - 1; region >= 0; region--) {
          if (paths.isActive(row, state.children[region])) {
            pauseTree(row, state.children[region]);
          }
        }
      }
      StateNode current = paths.current(row, state);
      if (current != null) {
        pauseTree(row, current);
      }
      crowd.run(row, crowd.program.of(state), Hook.PAUSE);
    }
    stacks.stow(row, state);
  }

  /** Makes a paused child current again, with its descendants. */
  void resume(int row, StateNode child) {
    paths.setCurrent(row, child);
    restoreTree(row, child, true);
  }

  /** Does that without any hook, for a state that is about to be exited. */
  void restoreSilently(int row, StateNode child) {
    paths.setCurrent(row, child);
    restoreTree(row, child, false);
  }

  private void restoreTree(int row, StateNode state, boolean resumed) {
    stacks.unstow(row, state);
    if (paths.isExited(row, state)) {
      return;
    }
    if (resumed) {
      crowd.animations.play(row, state);
      crowd.run(row, crowd.program.of(state), Hook.RESUME);
    }
    if (state.parallel) {
      for (StateNode region : state.children) {
        if (stacks.isPaused(row, region)) {
          restoreTree(row, region, resumed);
        }
      }
    }
    StateNode current = paths.current(row, state);
    if (current != null) {
      restoreTree(row, current, resumed);
    }
    if (resumed) {
      crowd.mending.fill(row, state);
    }
  }
}
