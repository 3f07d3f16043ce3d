package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;

/** Starts and stops entities. What takes no row is for the one that is changing alone. */
public final class Lifecycle {
  private static final Apart ADVANCE_TASKS = new Apart(Lifecycle::advanceTasks);
  private static final Apart START = new Apart(Lifecycle::startLive);

  private Lifecycle() {}

  /** Puts on the docket a crowd's entities that start. Those that hooks add wait for a frame. */
  public static void list(Stage stage, Crowd crowd) {
    Table table = crowd.table;
    for (int page = 0, pages = crowd.pages.size(); page < pages; page++) {
      long fresh = crowd.inPhase ? table.fresh.word(page) : 0;
      long answered = crowd.inPhase ? table.tickets.due.word(page) : 0;
      crowd.pending.listed.setWord(page, fresh);
      stage.directory.docket.put(crowd.pageId(page), fresh | answered);
    }
  }

  /** Step 1 for a block. */
  public static void beginFrame(Executor x, Block block) {
    Directory directory = x.stage.directory;
    for (int id : block.pageIds) {
      if (directory.docket.has(id) && directory.crowd(id).inPhase) {
        x.moveToPage(id);
        long answered = x.table.tickets.due.word(x.page) & x.table.schedule.framed.word(x.page);
        if (answered != 0) {
          ADVANCE_TASKS.run(x, answered);
          x.moveToPage(id);
        }
        START.run(x, x.crowd.pending.listed.word(x.page));
      }
    }
  }

  private static void advanceTasks(Executor x, long rows) {
    for (long rest = rows; rest != 0; rest &= (rest - 1) & x.live) {
      Tasks.advance(x, Rows.first(x.page, rest));
    }
  }

  private static void startLive(Executor x, long rows) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      if (x.table.schedule.isLive(row)) {
        startIfNew(x, row);
      }
    }
  }

  /** Step 1 for one row that the game is stepping. */
  public static void beginFrame(Executor x, int row) {
    if (x.table.tickets.due.contains(row)) {
      Tasks.advance(x, row);
    }
    startIfNew(x, row);
  }

  /** Starts an entity if it is new, and settles what that leaves deferred. */
  public static void startIfNew(Executor x, int row) {
    if (x.table.fresh.contains(row)) {
      Requests.run(x, row, Command.START, x.plan.chart.root, ChartSpec.NONE, null, false);
      Deferred.settle(x, row);
    }
  }

  static void start(Executor x, StateNode target) {
    int row = x.row;
    Table table = x.table;
    table.faulted.remove(row);
    table.setRunning(row, true);
    x.paths.records.setPrevious(row, ChartSpec.NONE);
    x.cause(Cause.BEGAN, null);
    if (!table.initialized.contains(row)) {
      initialize(x);
    }
    Entering.enter(x, x.plan.chart.root, target, ChartSpec.NONE, null, 0);
  }

  private static void initialize(Executor x) {
    int row = x.row;
    Table table = x.table;
    for (StatePlan state : x.plan.statesWith(Hook.INIT)) {
      // The hook may read the state's timer and counters, which have never been set.
      x.paths.setTimer(row, state.node, 0);
      x.paths.restart(state.slot, x.page, Rows.bit(row), ChartSpec.NONE);
      Actions.run(x, state.hook(Hook.INIT), state, Activity.INIT, Rows.bit(row));
    }
    for (VariableNode variable : table.chart.variables) {
      if (!variable.state.isRoot()) {
        table.values[variable.index].keep(row);
      }
    }
    table.initialized.add(row);
    Signals.send(x, Listeners.Signal.INITED, table.chart.root, Rows.bit(row));
  }

  /** Exits whatever is active, and discards what was waiting. */
  static void stop(Executor x) {
    int row = x.row;
    StateNode root = x.plan.chart.root;
    if (x.table.running.contains(row) && x.paths.isActive(row, root)) {
      Changes.noteLeft(x, root);
      x.cause(Cause.ENDED, null);
      x.stopping = true;
      Leaving.exit(x, root);
      x.stopping = false;
      x.crowd.watched.note(row, Watched.Happening.STOPPED, "");
    }
    halt(x, row);
  }

  static void restart(Executor x) {
    int row = x.row;
    stop(x);
    if (!x.isLive(row)) {
      return;
    }
    x.paths.forgetAll(row);
    for (StateNode state : x.plan.chart.states) {
      x.table.designations.reset(row, state);
      if (!state.isRoot()) {
        Entering.resetVariables(x.table, row, state);
      }
    }
    start(x, x.plan.chart.root);
  }

  /** Ends a step that {@link Executor#beginChange} began. */
  static void endStep(Executor x) {
    x.endChanges();
    abandonFailed(x);
  }

  /** Stops the rows of the executor's page whose callbacks have thrown. */
  public static void abandonFailed(Executor x) {
    for (; x.failed != 0; x.failed &= x.failed - 1) {
      int row = Rows.first(x.page, x.failed);
      Attachments.releaseAll(x, row);
      abandon(x, row);
      Attachments.settle(x, row);
    }
  }

  /** Faults a row for something that happened outside its callbacks. */
  public static void fault(Executor x, int row, Throwable cause) {
    x.row = row;
    x.fail(cause);
    abandonFailed(x);
  }

  /** Stops an entity without a hook, wherever it was in a step. */
  private static void abandon(Executor x, int row) {
    x.paths.abandon(row);
    x.table.stacks.entries.clear(row);
    x.table.faulted.add(row);
    halt(x, row);
  }

  /** Stops an entity that has lost its machine. Its row can still be read. */
  public static void retire(Executor x, int row) {
    boolean ran = x.table.running.contains(row);
    if (ran) {
      Requests.run(x, row, Command.STOP, x.plan.chart.root, ChartSpec.NONE, null, false);
    }
    if (!ran || x.table.running.contains(row)) {
      halt(x, row);
    }
    Attachments.settle(x, row);
    x.crowd.pending.unsettled.remove(row);
    x.crowd.pending.polled.remove(row);
  }

  /** Stops a row without a hook, and leaves its entity alone. */
  public static void discard(Executor x, int row) {
    abandon(x, row);
    x.crowd.pending.polled.remove(row);
  }

  private static void halt(Executor x, int row) {
    Table table = x.table;
    table.setRunning(row, false);
    Roster.withdraw(x, row);
    Errands.withdraw(x, row);
    table.inbox.clear(row);
    table.held.clear(row);
    table.pushes.clear(row);
    table.tickets.clear(row);
    x.crowd.pending.discard(row);
    for (TriggerValues trigger : table.triggers) {
      trigger.clear(row);
    }
  }
}
