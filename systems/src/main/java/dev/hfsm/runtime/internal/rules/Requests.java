package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.Designations;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Judges and runs requests, starts and designations. */
public final class Requests {
  private final Crowd crowd;
  private final Table table;
  private final Paths paths;

  public Requests(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.paths = table.paths;
  }

  /**
   * Runs a request as one step, or refuses it.
   *
   * @param state null for the root's current child
   * @param chained whether a hook of a state change made it
   */
  public Result run(
      int row,
      Command command,
      @Nullable StateNode state,
      int label,
      @Nullable Object message,
      boolean chained) {
    StateNode subject =
        state != null
            ? state
            : Objects.requireNonNullElse(paths.current(row, table.chart.root), table.chart.root);
    Refusal refusal = judge(row, command, subject);
    if (refusal != null) {
      return refuseAsStep(row, command, subject, refusal);
    }
    crowd.context.beginChange(row, 0, message, chained);
    try {
      perform(row, command, subject, label);
    } catch (Throwable cause) {
      crowd.fault(row, cause);
    }
    crowd.context.endChange(row);
    return Result.DONE;
  }

  private @Nullable Refusal judge(int row, Command command, StateNode state) {
    boolean running = table.running.contains(row);
    if (!running && command != Command.START && command != Command.RESTART) {
      return Refusal.STOPPED;
    }
    boolean active = paths.isActive(row, state);
    return switch (command) {
      case START -> running ? Refusal.RUNNING : null;
      case GO_TO, GO_TO_LABEL, PUSH -> {
        if (command == Command.GO_TO_LABEL && paths.isAlive(row, state)) {
          yield null;
        }
        yield state.isRoot()
            ? Refusal.NOT_IN_FSM
            : crowd.changes.obstacle(
                row, crowd.changes.scopeFor(row, state), state, command == Command.PUSH);
      }
      case POP, END -> !active ? Refusal.NOT_ACTIVE : state.isInFsm() ? null : Refusal.NOT_IN_FSM;
      case EXIT_STATE -> {
        if (!active || state.isRoot()) {
          yield active ? Refusal.NOT_IN_FSM : Refusal.NOT_ACTIVE;
        }
        yield paths.isExited(row, state) ? Refusal.EXITED : null;
      }
      case FINISH ->
          !active
              ? Refusal.NOT_ACTIVE
              : paths.current(row, state) == null ? Refusal.NO_CURRENT_CHILD : null;
      default -> null;
    };
  }

  private void perform(int row, Command command, StateNode state, int label) {
    Changes changes = crowd.changes;
    switch (command) {
      case START -> crowd.lifecycle.start(row, state);
      case GO_TO, GO_TO_LABEL, PUSH -> {
        if (command == Command.GO_TO_LABEL && paths.isAlive(row, state)) {
          changes.switchLabel(row, state, label);
        } else {
          changes.move(
              row, changes.scopeFor(row, state), state, command == Command.PUSH, label, null);
        }
      }
      case POP -> changes.pop(row, state.holder(), Cause.POPPED, null);
      case END -> changes.pop(row, state.holder(), Cause.ENDED, null);
      case EXIT_STATE -> changes.exitManually(row, state);
      case FINISH -> changes.finish(row, state);
      case STOP -> crowd.lifecycle.stop(row);
      case RESTART -> crowd.lifecycle.restart(row);
      default -> throw new IllegalArgumentException(command + " is not a request.");
    }
  }

  /** Changes a designation at once, or refuses from within the running callback. */
  public Result designate(int row, Command command, StateNode state) {
    Refusal refusal = tryToDesignate(row, command, state);
    return refusal == null ? Result.DONE : crowd.signals.refuse(row, command, state, refusal);
  }

  /** Changes a designation, or returns why not. */
  public @Nullable Refusal tryToDesignate(int row, Command command, StateNode state) {
    Designations designations = table.designations;
    if (!state.isInFsm()) {
      return Refusal.NOT_IN_FSM;
    }
    if (command == Command.SET_ENTRY) {
      designations.setEntry(row, state);
      return null;
    }
    if (designations.entry(row, state.holder()) == state) {
      return Refusal.ENTRY_STATE;
    }
    if (command == Command.SET_ONLY_EXIT) {
      for (StateNode sibling : state.holder().children) {
        designations.setExit(row, sibling, false);
      }
    }
    designations.setExit(row, state, command != Command.SET_NORMAL);
    return null;
  }

  /**
   * Reports a refusal when no callback is running, so that the listeners are a step of their own.
   */
  public Result refuseAsStep(int row, Command command, @Nullable StateNode state, Refusal refusal) {
    crowd.context.row = row;
    crowd.context.at(table.chart.root, Activity.LISTENER);
    try {
      crowd.signals.refuse(row, command, state, refusal);
    } catch (Throwable cause) {
      crowd.fault(row, cause);
    }
    return Result.REFUSED;
  }
}
