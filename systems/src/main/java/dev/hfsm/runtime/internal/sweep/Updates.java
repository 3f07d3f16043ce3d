package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.StateCode;
import dev.hfsm.runtime.internal.code.Step;
import dev.hfsm.table.internal.RowList;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Schedule;
import dev.hfsm.table.internal.Table;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs the update, physics update and late update hooks. States in document order are outer first
 * for every row, and no row changes state until the sweep is over.
 */
public final class Updates {
  /**
   * The blocks of rows that all states finish before the next begin, so that what the hooks touch
   * is fetched once and not once a state. Batch code is promised a whole state, and so forgoes
   * this.
   */
  private static final int STRIDE = 4;

  private final Crowd crowd;
  private final Table table;
  private final Schedule schedule;

  /** A row that a hook gives an interval still finishes the fixed step at hand. */
  private final RowSet pacedBeforeStep;

  private final IntPredicate unpaced;
  private final IntPredicate owedSteps;

  public Updates(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.schedule = table.schedule;
    pacedBeforeStep = new RowSet(table.scratch);
    unpaced = row -> !pacedBeforeStep.contains(row);
    owedSteps = row -> schedule.paced.contains(row) && schedule.stepsOwed(row) > 0;
  }

  /** Runs a hook for all rows that get this frame, with the frame's delta. */
  public void sweep(Hook hook) {
    sweep(hook, null);
  }

  /** Runs one fixed step for the rows that get every frame. */
  public void fixedStep(float step) {
    crowd.context.lasts(step, Context.Span.GIVEN);
    if (statesFor(Hook.PHYSICS_UPDATE).length > 0) {
      pacedBeforeStep.addAll(schedule.paced, schedule.paced);
      sweep(Hook.PHYSICS_UPDATE, pacedBeforeStep.isEmpty() ? null : unpaced);
      pacedBeforeStep.clear();
    }
  }

  /** Runs the fixed steps since their last turn, as one, for the paced rows whose turn it is. */
  public void owedSteps(float step) {
    crowd.context.lasts(step, Context.Span.OWED_STEPS);
    sweep(Hook.PHYSICS_UPDATE, owedSteps);
  }

  private void sweep(Hook hook, @Nullable IntPredicate only) {
    StateCode[] states = statesFor(hook);
    int blocks = table.columns.end() / RowSet.BLOCK + 1;
    int stride = crowd.program.runsBatches(hook) ? blocks : STRIDE;
    for (int first = 0; states.length > 0 && first < blocks; first += stride) {
      sweep(hook, states, first, first + stride, only);
    }
    crowd.deferred.settleAll();
  }

  private void sweep(
      Hook hook, StateCode[] states, int firstBlock, int endBlock, @Nullable IntPredicate only) {
    RowList rows = crowd.engine.sweepRows;
    for (StateCode state : states) {
      state.members.list(schedule.framed, switchedOff(hook), firstBlock, endBlock, rows);
      rows.removeAll(state.slot.exited);
      if (only != null) {
        retain(rows, only);
      }
      run(state, hook, rows);
    }
  }

  /** Runs a hook for one row that the game is stepping. */
  public void runFor(int row, Hook hook) {
    if (table.running.contains(row)) {
      descend(row, crowd.chart.root, hook);
      crowd.deferred.settle(row);
    }
  }

  private void descend(int row, StateNode state, Hook hook) {
    if (!table.paths.isAlive(row, state)
        || switchedOff(hook).contains(row)
        || table.leaving.contains(row)) {
      return;
    }
    crowd.engine.sweepRows.setTo(row);
    run(crowd.program.of(state), hook, crowd.engine.sweepRows);
    if (state.parallel) {
      for (StateNode region : state.children) {
        descend(row, region, hook);
      }
    }
    StateNode current = table.paths.current(row, state);
    if (current != null) {
      descend(row, current, hook);
    }
  }

  private StateCode[] statesFor(Hook hook) {
    return crowd.signals.hears(hook) ? crowd.program.states : crowd.program.statesWith(hook);
  }

  private RowSet switchedOff(Hook hook) {
    return hook == Hook.PHYSICS_UPDATE ? table.noPhysicsUpdate : table.noUpdate;
  }

  private void run(StateCode state, Hook hook, RowList rows) {
    for (Step step : state.hook(hook)) {
      crowd.runAll(step, state.node, Activity.of(hook), rows);
    }
    if (crowd.signals.hears(hook)) {
      crowd.runAll(crowd.signals.after(hook), state.node, Activity.LISTENER, rows);
    }
  }

  private static void retain(RowList list, IntPredicate only) {
    int kept = 0;
    for (int i = 0; i < list.size; i++) {
      int row = list.rows[i];
      if (only.test(row)) {
        list.rows[kept++] = row;
      }
    }
    list.size = kept;
  }
}
