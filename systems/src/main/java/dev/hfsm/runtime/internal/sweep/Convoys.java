package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.Check;
import dev.hfsm.runtime.internal.code.Route;
import dev.hfsm.runtime.internal.code.StateCode;
import dev.hfsm.runtime.internal.code.Step;
import dev.hfsm.runtime.internal.code.TransitionCode;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.RowList;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.Objects;

/**
 * Takes a {@link Route} for all the rows that chose it, one column after another.
 *
 * <p>This repeats the plain case of the rules of entering and exiting, and a test holds the two
 * together. Row by row each store to a column waits for the memory; in a loop they overlap, which
 * makes a transition several times cheaper.
 */
public final class Convoys {
  private final Crowd crowd;
  private final Table table;
  private final Paths paths;
  private final Grouper grouper;
  private final RowList waiting = new RowList();

  /** The rows that await their last enter hook, and the indices of those hooks' states. */
  private final RowSet arrived;

  private final BitSet destinations = new BitSet();

  /** Pairs of a transition and the end of its rows in the list. */
  private final IntArrayList segments = new IntArrayList();

  public Convoys(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.paths = table.paths;
    grouper = new Grouper(crowd.table);
    arrived = new RowSet(table.scratch);
  }

  /** Returns whether nothing hears of state changes, or holds one back. */
  boolean areUnwatched() {
    return !crowd.signals.hearsChanges()
        && crowd.engine.settings.hookObserver() == null
        && !crowd.program.holdsTransitions;
  }

  /**
   * Chooses a route for the rows that can take it, moves them to the front and returns their end.
   */
  int board(TransitionNode transition, int[] rows, int from, int to) {
    StateNode mustBeInactive =
        transition.isAny() && !transition.spec.reenter() ? transition.target : null;
    int end = to;
    if (mustBeInactive != null || crowd.inspection.row >= 0 || !table.isPlain()) {
      end = from;
      for (int i = from; i < to; i++) {
        int row = rows[i];
        boolean fit =
            row != crowd.inspection.row
                && table.isPlain(row)
                && (mustBeInactive == null || !paths.isActive(row, mustBeInactive));
        end = Check.sort(rows, i, end, fit ? 1 : 0);
      }
    }
    waiting.addAll(rows, from, end);
    segments.add(transition.index);
    segments.add(waiting.size);
    return end;
  }

  /** Changes the states of all rows that have boarded. No code of the game's runs. */
  public void moveAll() {
    int from = 0;
    for (int i = 0; i < segments.size(); i += 2) {
      int to = segments.getInt(i + 1);
      take(crowd.program.transition(segments.getInt(i)), waiting.rows, from, to);
      from = to;
    }
    waiting.size = 0;
    segments.clear();
  }

  private void take(TransitionCode transition, int[] rows, int from, int to) {
    Route route = Objects.requireNonNull(transition.route);
    if (route.exited() == null) {
      exitInside(transition.node.scope, rows, from, to);
    } else {
      exit(route.exited(), rows, from, to);
    }
    run(transition.actions, rows, from, to);
    for (int i = 0; i < route.entered().size(); i++) {
      StateCode state = crowd.program.of(route.entered().get(i));
      enter(state, rows, from, to);
      if (route.endsInCallback() && i == route.entered().size() - 1) {
        arrived.addAll(rows, from, to);
        destinations.set(state.node.index);
      } else {
        run(state.hook(Hook.ENTER), rows, from, to);
      }
    }
    table.sleep.awake.addAll(rows, from, to);
  }

  /**
   * Ends the step of each row with the enter hook of its innermost state; the caller settles. It
   * goes by state and row, because the order of boarding depends on who else was awake.
   */
  void arriveAll() {
    RowList rows = crowd.engine.sweepRows;
    for (int index = destinations.nextSetBit(0);
        index >= 0;
        index = destinations.nextSetBit(index + 1)) {
      StateCode state = crowd.program.states[index];
      arrived.list(state.members, table.nobody, rows);
      crowd.context.beginArrivals();
      for (Step step : state.hook(Hook.ENTER)) {
        crowd.runAll(step, state.node, Activity.ENTER, rows);
      }
      crowd.context.endChanges();
    }
    destinations.clear();
    arrived.clear();
  }

  private void exitInside(StateNode fsm, int[] rows, int from, int to) {
    int firstGroup = grouper.top();
    grouper.group(fsm, rows, from, to);
    int start = from;
    for (int group = firstGroup; group < grouper.top(); group++) {
      if (grouper.key(group) == Grouper.NO_CHILD) {
        paths.previous.setAll(rows, start, grouper.end(group), fsm.index);
      } else {
        exit(crowd.chart.states[grouper.key(group)], rows, start, grouper.end(group));
      }
      start = grouper.end(group);
    }
    grouper.dropTo(firstGroup);
  }

  private void exit(StateNode state, int[] rows, int from, int to) {
    StateCode code = crowd.program.of(state);
    if (state.holdsFsm()) {
      exitInside(state, rows, from, to);
    } else {
      paths.previous.setAll(rows, from, to, state.index);
    }
    run(code.hook(Hook.EXIT), rows, from, to);
    if (code.stampsExit) {
      table.clocks.stamp(paths.exitedAt(state), rows, from, to);
    }
    paths.exitAll(state, rows, from, to);
  }

  private void enter(StateCode code, int[] rows, int from, int to) {
    paths.enterAll(code.node, rows, from, to);
    if (code.drawsLuck || code.variables.length > 0 || code.node.spec.resetNested()) {
      for (int i = from; i < to; i++) {
        crowd.entering.prepare(rows[i], code);
      }
    }
  }

  private static void run(Step[] steps, int[] rows, int from, int to) {
    for (Step step : steps) {
      for (int i = from; i < to; i++) {
        step.run(rows[i]);
      }
    }
  }
}
