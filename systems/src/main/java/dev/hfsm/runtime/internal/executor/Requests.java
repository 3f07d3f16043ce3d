package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.table.internal.Designations;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Judges and runs requests, starts and designations. */
public final class Requests {
  private Requests() {}

  /**
   * Runs a request as one step, or refuses it.
   *
   * @param state null for the one that a call from outside means
   * @param chained whether a hook of a state change made it
   */
  public static Result run(
      Executor x,
      int row,
      Command command,
      @Nullable StateNode state,
      int label,
      @Nullable Object message,
      boolean chained) {
    StateNode subject = state != null ? state : unnamed(x.table, row, command);
    Refusal refusal = judge(x.table, row, command, subject);
    if (refusal != null) {
      return refuseAsStep(x, row, command, subject, refusal);
    }
    x.beginChange(row, chained);
    x.cargo.put(row, 0, message);
    try {
      perform(x, command, subject, label);
    } catch (Throwable cause) {
      x.fail(cause);
    }
    x.cargo.remove(row);
    Lifecycle.endStep(x);
    return Result.DONE;
  }

  private static StateNode unnamed(Table table, int row, Command command) {
    StateNode root = table.chart.root;
    StateNode pushed =
        (command == Command.POP || command == Command.END) && table.paths.isActive(row, root)
            ? firstOverPaused(table, row, root)
            : null;
    return pushed != null ? pushed : rootsChild(table, row);
  }

  /** Returns the root's current child, or the root if it has none. */
  public static StateNode rootsChild(Table table, int row) {
    StateNode root = table.chart.root;
    return Objects.requireNonNullElse(table.paths.current(row, root), root);
  }

  /** Returns the first state below an active one, inner first, that lies over a paused one. */
  private static @Nullable StateNode firstOverPaused(Table table, int row, StateNode state) {
    if (state.parallel) {
      for (StateNode region : state.children) {
        StateNode found =
            table.paths.isActive(row, region) ? firstOverPaused(table, row, region) : null;
        if (found != null) {
          return found;
        }
      }
    }
    StateNode current = table.paths.current(row, state);
    if (current == null) {
      return null;
    }
    StateNode inner = firstOverPaused(table, row, current);
    return inner != null || table.stacks.top(row, state) == null ? inner : current;
  }

  private static @Nullable Refusal judge(Table table, int row, Command command, StateNode state) {
    Paths paths = table.paths;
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
            : Changes.obstacle(
                table, row, Changes.scopeFor(table, row, state), state, command == Command.PUSH);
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

  private static void perform(Executor x, Command command, StateNode state, int label) {
    int row = x.row;
    switch (command) {
      case START -> Lifecycle.start(x, state);
      case GO_TO, GO_TO_LABEL, PUSH -> {
        if (command == Command.GO_TO_LABEL && x.paths.isAlive(row, state)) {
          Labels.start(x, row, state, label);
        } else {
          StateNode scope = Changes.scopeFor(x.table, row, state);
          Changes.move(x, scope, state, command == Command.PUSH, label, null, 0);
        }
      }
      case POP -> Changes.pop(x, state.holder(), Cause.POPPED, null);
      case END -> Changes.pop(x, state.holder(), Cause.ENDED, null);
      case EXIT_STATE -> Changes.exitManually(x, state);
      case FINISH -> Changes.finish(x, state, null, true);
      case STOP -> Lifecycle.stop(x);
      case RESTART -> Lifecycle.restart(x);
      default -> throw new IllegalArgumentException(command + " is not a request.");
    }
  }

  /** Changes a designation at once, or refuses from within the running callback. */
  public static Result designate(
      Executor x, Table table, int row, Command command, StateNode state) {
    Refusal refusal = tryToDesignate(table, row, command, state);
    return refusal == null
        ? Result.DONE
        : Signals.refuse(x, table.entities.get(row), command, state, refusal);
  }

  /** Changes a designation, or returns why not. */
  public static @Nullable Refusal tryToDesignate(
      Table table, int row, Command command, StateNode state) {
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
  public static Result refuseAsStep(
      Executor x, int row, Command command, @Nullable StateNode state, Refusal refusal) {
    x.row = row;
    x.at(x.plan.root.index, Activity.LISTENER);
    try {
      Signals.refuse(x, x.entities[row], command, state, refusal);
    } catch (Throwable cause) {
      Lifecycle.fault(x, row, cause);
    }
    return Result.REFUSED;
  }
}
