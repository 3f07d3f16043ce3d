package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.Check;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.RowQueue;
import org.jspecify.annotations.Nullable;

/** Keeps the transitions that a {@code leaveWhen} holds back. An entry's detail is its pass. */
public final class Holds {
  private final Crowd crowd;
  private final Paths paths;
  private final RowQueue held;

  public Holds(Crowd crowd) {
    this.crowd = crowd;
    this.paths = crowd.table.paths;
    this.held = crowd.table.held;
  }

  /** Returns whether every state that a transition would exit lets it go. */
  public boolean mayGo(int row, TransitionNode transition) {
    if (transition.spec.force() || transition.spec.kind() == Transition.Kind.PUSH) {
      return true;
    }
    StateNode current = paths.current(row, transition.scope);
    return current == null || mayLeave(row, current);
  }

  private boolean mayLeave(int row, StateNode state) {
    if (paths.isExited(row, state)) {
      return true;
    }
    Check leaveWhen = crowd.program.of(state).leaveWhen;
    crowd.context.row = row;
    crowd.context.at(state, Activity.LEAVE_WHEN);
    if (leaveWhen != null && !leaveWhen.holds(row)) {
      return false;
    }
    if (state.parallel) {
      for (StateNode region : state.children) {
        if (!mayLeave(row, region)) {
          return false;
        }
      }
    }
    StateNode current = paths.current(row, state);
    return current == null || mayLeave(row, current);
  }

  /**
   * Holds a transition in place of those that it overlaps, unless this pass has held one of them.
   */
  public void hold(
      int row, TransitionNode transition, int pass, float payload, @Nullable Object message) {
    for (int entry = held.first(row); entry != RowQueue.END; entry = held.next(row, entry)) {
      if (overlaps(entry, transition) && held.detail.get(entry) == pass) {
        return;
      }
    }
    int entry = held.first(row);
    while (entry != RowQueue.END) {
      entry = overlaps(entry, transition) ? held.remove(row, entry) : held.next(row, entry);
    }
    held.append(
        row,
        transition.index,
        crowd.changes.sourceOf(row, transition).index,
        pass,
        payload,
        message);
    crowd.table.sleep.wake(row);
  }

  private boolean overlaps(int entry, TransitionNode transition) {
    return crowd.chart.transitions[held.what.get(entry)].overlaps(transition);
  }

  /** Returns the entry that holds a transition for its present source, or {@link RowQueue#END}. */
  public int entryOf(int row, TransitionNode transition) {
    int entry = held.first(row);
    while (entry != RowQueue.END
        && !(held.what.get(entry) == transition.index
            && held.state.get(entry) == crowd.changes.sourceOf(row, transition).index)) {
      entry = held.next(row, entry);
    }
    return entry;
  }

  void dropFrom(int row, StateNode source) {
    int entry = held.first(row);
    while (entry != RowQueue.END) {
      entry =
          held.state.get(entry) == source.index ? held.remove(row, entry) : held.next(row, entry);
    }
  }
}
