package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.BatchAction;
import dev.hfsm.runtime.internal.loops.Call;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Op;
import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;
import java.util.Objects;

/** Runs operations for a mask of rows. A row for which one throws fails, and the others go on. */
final class Actions {
  private Actions() {}

  /** Runs a list for the calling state, each operation for all rows before the next. */
  static void run(Executor x, Op[] ops, long rows) {
    if (ops.length > 0) {
      runAll(x, ops, rows);
    }
  }

  static void run(Executor x, Op[] ops, StatePlan state, Activity activity, long rows) {
    if (ops.length > 0) {
      x.at(state.index, activity);
      runAll(x, ops, rows);
    }
  }

  private static void runAll(Executor x, Op[] ops, long rows) {
    for (Op op : ops) {
      run(x, op, rows & x.live);
    }
    unwindIfFailed(x);
  }

  /** A row that changes alone and has failed must not go on changing. */
  static void unwindIfFailed(Executor x) {
    if (x.alone && x.failed != 0) {
      throw Unwinding.INSTANCE;
    }
  }

  private static long call(Executor x, Site site, long rows) {
    Call call = x.crowd.code.at(site);
    if (!site.isFixed()) {
      return callEach(x, site, call, rows);
    }
    Questions.load(x, site, 0);
    Questions.confine(x, call);
    long reached = call.piece.loopFor(rows).run(x, call, rows);
    x.confined = false;
    return reached;
  }

  private static long callEach(Executor x, Site site, Call call, long rows) {
    long reached = 0;
    for (long rest = rows; rest != 0; rest &= (rest - 1) & x.live) {
      int row = Rows.first(x.page, rest);
      reached |= Rows.bit(row);
      x.row = row;
      try {
        Questions.load(x, site, row);
        if (site.isBatch) {
          x.batch.list(x.page, Rows.bit(row));
          x.batch.run((BatchAction) call.code, row);
        } else {
          x.row = row;
          Questions.confine(x, call);
          Objects.requireNonNull(call.action).run(x);
        }
      } catch (Throwable cause) {
        x.fail(cause);
      }
      x.confined = false;
    }
    return reached;
  }

  /**
   * Runs one operation, and returns the rows that were still live when their turn came. Being long,
   * it is compiled once and not into each of its many callers.
   */
  static long run(Executor x, Op op, long rows) {
    if (op.kind == Op.Kind.CALL) {
      return call(x, op.site(), rows);
    }
    Table table = x.table;
    int index = op.index;
    long reached = 0;
    for (long rest = rows; rest != 0; rest &= (rest - 1) & x.live) {
      int row = Rows.first(x.page, rest);
      reached |= rest & -rest;
      x.row = row;
      try {
        switch (op.kind) {
          case SET_FLOAT -> table.values[index].setReal(row, real(x, op, 0, row));
          case SET_WHOLE ->
              table.values[index].setWhole(row, (int) Terms.number(x, op.term(0), row));
          case SET_FLAG -> table.values[index].setFlag(row, Tests.holds(x, op.test(), row));
          case SET_OBJECT -> table.values[index].setBoxed(row, Terms.object(x, op.term(0), row));
          case SET_TRIGGER -> ((TriggerValues) table.values[index]).set(row);

          case SEND ->
              EventQueue.send(
                  x.stage, x.crowd, row, index, real(x, op, 0, row), real(x, op, 1, row), null);
          case RAISE -> Deferred.raise(x, row, index, real(x, op, 0, row), null);
          case CANCEL -> EventQueue.cancel(table, row, index);
          case CONSUME -> x.consumed |= Rows.bit(row);
          case SUCCEED -> Outcomes.conclude(table, row, x.callingState(), true);
          case FAIL -> Outcomes.conclude(table, row, x.callingState(), false);
          case IF -> run(x, Tests.holds(x, op.test(), row) ? op.then : op.otherwise, Rows.bit(row));
          case ORDER -> order(x, op, row);
          case SWITCH_LABEL -> Labels.start(x, row, state(x, op), op.label);
          case CALL, WAIT, WAIT_UNTIL ->
              throw new IllegalArgumentException(op.kind + " is not run row by row.");
          case RUN_LABEL -> Labels.run(x, x.plan.states[index], row);
          case COUNT_UPDATE -> count(x, x.paths.activations(state(x, op)).updates, row);
          case COUNT_PHYSICS_UPDATE ->
              count(x, x.paths.activations(state(x, op)).physicsUpdates, row);
          case DRAW_LUCK -> x.paths.activations(state(x, op)).luck.set(row, table.dice.draw(row));
          case RESET_VARIABLES -> Entering.resetVariables(table, row, state(x, op));
          case RESET_DESIGNATIONS -> table.designations.reset(row, state(x, op));
          case STAMP_EXIT -> x.paths.exitedAt(state(x, op)).set(row, table.clocks.now(row));
          case DROP_HELD -> Holds.dropFrom(table, row, index);
          case RELEASE_EVENTS -> table.inbox.watchlist.wake(row);
          case ADD_COMPONENT -> Attachments.add(x, row, index);
          case RELEASE_COMPONENT -> Attachments.release(x, row, index);
          case PLAY_ANIMATION -> Animations.play(x, row, state(x, op));
          case START_TASK -> Tasks.start(x, x.plan.states[index], row);
          case CANCEL_TASK -> Tasks.cancel(x, x.plan.states[index], row);
          case DECIDE -> Deferred.decide(x, row, index);
        }
      } catch (Throwable cause) {
        x.fail(cause);
      }
    }
    return reached;
  }

  private static float real(Executor x, Op op, int position, int row) {
    return (float) Terms.number(x, op.term(position), row);
  }

  private static StateNode state(Executor x, Op op) {
    return x.plan.chart.states[op.index];
  }

  private static void count(Executor x, IntColumn counter, int row) {
    if (counter.get(row) < Integer.MAX_VALUE) {
      counter.set(row, counter.get(row) + 1);
      x.table.sleep.wake(row);
    }
  }

  private static void order(Executor x, Op op, int row) {
    StateNode state = op.index == ChartSpec.NONE ? x.callingState() : state(x, op);
    if (op.command().isDesignation()) {
      Requests.designate(x, x.table, row, op.command(), state);
    } else if (op.command() == Command.PUSH_QUEUED) {
      Deferred.queuePush(x, row, state, op.label, null);
    } else {
      Deferred.request(x, row, op.command(), state, op.label, null);
    }
  }
}
