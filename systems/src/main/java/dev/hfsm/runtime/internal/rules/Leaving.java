package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.StateCode;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/** Exits states, and finishes FSMs. */
public final class Leaving {
  private final Crowd crowd;
  private final Table table;
  private final Paths paths;

  public Leaving(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.paths = table.paths;
  }

  /** Exits an active state, after all that is inside it. */
  public void exit(int row, StateNode state) {
    StateCode code = crowd.program.of(state);
    if (!code.slot.exited.contains(row)) {
      close(row, code);
    }
    code.members.remove(row);
    if (state.isInFsm()) {
      paths.remember(row, state);
    }
    if (crowd.program.holdsTransitions) {
      crowd.holds.dropFrom(row, state);
    }
  }

  void exitManually(int row, StateNode state) {
    StateCode code = crowd.program.of(state);
    close(row, code);
    code.slot.exited.add(row);
  }

  private void close(int row, StateCode code) {
    StateNode state = code.node;
    if (state.parallel) {
      for (int region = state.children.length - 1; region >= 0; region--) {
        // An exit state, or a change of the machine, leaves regions that have not been entered.
        if (paths.isActive(row, state.children[region])) {
          exit(row, state.children[region]);
        }
      }
    } else if (state.children.length > 0) {
      exitCurrent(row, state);
      exitStack(row, state, null);
    }
    crowd.run(row, code, Hook.EXIT);
    if (code.stampsExit) {
      paths.exitedAt(state).set(row, table.clocks.now(row));
    }
  }

  /** Exits an FSM's current child, if it has one, and returns it. */
  @Nullable StateNode exitCurrent(int row, StateNode fsm) {
    StateNode current = paths.current(row, fsm);
    if (current != null) {
      exit(row, current);
    }
    return current;
  }

  /** Exits the paused children of an FSM with no current child, from the top down to the last. */
  public void exitStack(int row, StateNode fsm, @Nullable StateNode last) {
    for (StateNode top = table.stacks.top(row, fsm);
        top != null;
        top = top == last ? null : table.stacks.top(row, fsm)) {
      crowd.pausing.restoreSilently(row, top);
      exit(row, top);
    }
  }

  /** Does what follows the enter hook of an exit state. */
  void exitAndFinish(int row, StateNode exitState) {
    int entering = crowd.context.cause;
    crowd.context.cause = Cause.ENDED.ordinal();
    exit(row, exitState);
    finish(row, exitState.holder(), exitState, null);
    crowd.context.cause = entering;
  }

  /** Finishes an FSM whose current child has been exited. */
  void finish(
      int row, StateNode fsm, @Nullable StateNode from, @Nullable TransitionNode transition) {
    exitStack(row, fsm, null);
    paths.setFinished(row, fsm);
    crowd.signals.transited(row, from, null, fsm, transition);
    if (fsm.isRoot()) {
      crowd.lifecycle.stop(row);
    }
  }
}
