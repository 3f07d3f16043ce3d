package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.StateCode;
import dev.hfsm.table.internal.RowList;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;

/** Starts and stops entities. */
public final class Lifecycle {
  private final Crowd crowd;
  private final Table table;
  private final StateNode root;
  private final RowList starting = new RowList();

  public Lifecycle(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.root = table.chart.root;
  }

  /** Notes the entities that start in this frame. Those that their hooks add wait for the next. */
  public void listNew() {
    table.fresh.list(table.fresh, table.nobody, starting);
  }

  public void startListed() {
    for (int i = 0; i < starting.size; i++) {
      if (table.schedule.isLive(starting.rows[i])) {
        startIfNew(starting.rows[i]);
      }
    }
  }

  /** Starts an entity if it is new, and settles what that leaves deferred. */
  public void startIfNew(int row) {
    if (table.fresh.contains(row)) {
      crowd.requests.run(row, Command.START, root, ChartSpec.NONE, null, false);
      crowd.deferred.settle(row);
    }
  }

  void start(int row, StateNode target) {
    table.faulted.remove(row);
    table.setRunning(row, true);
    crowd.context.cause(Cause.BEGAN, null);
    if (!table.initialized.contains(row)) {
      initialize(row);
    }
    crowd.entering.enter(row, root, target, ChartSpec.NONE, null);
  }

  private void initialize(int row) {
    for (StateCode state : crowd.program.statesWith(Hook.INIT)) {
      // The hook may read the state's timer and counters, which have never been set.
      state.slot.restart(row, table.clocks.now(row), ChartSpec.NONE);
      crowd.run(row, state, Hook.INIT);
    }
    for (int variable = 0; variable < table.values.length; variable++) {
      if (!table.chart.variables[variable].state.isRoot()) {
        table.values[variable].keep(row);
      }
    }
    table.initialized.add(row);
    crowd.signals.inited(row);
  }

  /** Exits whatever is active, and discards what was waiting. */
  void stop(int row) {
    if (table.running.contains(row)) {
      crowd.changes.noteLeft(row, root);
      crowd.context.cause(Cause.ENDED, null);
      crowd.context.stopping = true;
      crowd.leaving.exit(row, root);
      crowd.context.stopping = false;
    }
    halt(row);
  }

  void restart(int row) {
    stop(row);
    table.paths.forgetAll(row);
    for (StateNode state : table.chart.states) {
      table.designations.reset(row, state);
      if (!state.isRoot()) {
        crowd.entering.resetVariables(row, state);
      }
    }
    start(row, root);
  }

  /** Stops an entity without a hook, wherever it was in a step. */
  public void abandon(int row) {
    crowd.entering.carried = 0;
    table.paths.abandon(row);
    table.stacks.entries.clear(row);
    table.faulted.add(row);
    halt(row);
  }

  /** Stops an entity that has lost its machine, and frees its row. */
  public void retire(int row) {
    if (table.running.contains(row)) {
      crowd.requests.run(row, Command.STOP, root, ChartSpec.NONE, null, false);
    }
    halt(row);
    crowd.polling.forget(row);
    table.release(row);
  }

  /** Frees a row without a hook. */
  public void discard(int row) {
    abandon(row);
    retire(row);
  }

  private void halt(int row) {
    table.setRunning(row, false);
    table.inbox.clear(row);
    table.held.clear(row);
    crowd.deferred.discard(row);
    crowd.choices.discard(row);
    for (TriggerValues trigger : table.triggers) {
      trigger.clear(row);
    }
  }
}
