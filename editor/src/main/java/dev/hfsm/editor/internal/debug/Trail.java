package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.editor.internal.Shown;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Watched;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.world.Inspection;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the watched entity has done in one row of one crowd. */
final class Trail {
  final Crowd crowd;
  final int row;
  final Explainer explainer;
  final Inspection inspection;
  final VariableLog variables;

  private final Log log;
  private final boolean[] occupied;
  private final double[] leftAt;
  private @Nullable String refusedReload;

  /** By transition: its explanation from the pass that may have chosen it. */
  private final Map<Transition, List<Explanation>> offers = new HashMap<>();

  /** By transition: why it was last passed over, so that one line serves until the next change. */
  private final Map<Transition, Explanation.Verdict> passedOver = new HashMap<>();

  Trail(Inspection inspection, Log log) {
    this.inspection = inspection;
    this.crowd = inspection.crowd();
    this.row = inspection.row();
    this.log = log;
    explainer = new Explainer(inspection);
    variables = new VariableLog(crowd.table, row, log);
    refusedReload = crowd.watched.refusedReload;
    occupied = new boolean[crowd.chart.states.length];
    leftAt = new double[occupied.length];
    Arrays.fill(leftAt, Double.NEGATIVE_INFINITY);
    crowd.watched.row = row;
    crowd.watched.observer = this::offered;
    crowd.watched.notes = this::note;
  }

  void close() {
    crowd.watched.row = Cursor.NOBODY;
    crowd.watched.observer = transition -> {};
    crowd.watched.notes = (happening, event) -> {};
  }

  /** Returns how long ago a state was left; infinity if it was not seen. */
  double sinceLeft(StateNode state) {
    return log.seconds() - leftAt[state.index];
  }

  /** Counts the states that the last change left as left just now. */
  void notePreviousState() {
    StateNode previous = crowd.chart.stateOrNull(crowd.table.paths.records.previous(row));
    if (previous != null) {
      for (StateNode state : previous.lineage) {
        leftAt[state.index] = log.seconds();
      }
    }
  }

  void sample() {
    Table table = crowd.table;
    variables.sample();
    String refused = crowd.watched.refusedReload;
    if (refused != null && !refused.equals(refusedReload)) {
      log.add(Log.Kind.PROBLEM, refused);
    }
    refusedReload = refused;
    for (StateNode state : crowd.chart.states) {
      boolean present = table.paths.isActive(row, state);
      if (occupied[state.index] && !present && !table.stacks.isPaused(row, state)) {
        leftAt[state.index] = log.seconds();
        occupied[state.index] = false;
      }
      occupied[state.index] |= present;
    }
  }

  private void note(Watched.Happening happening, String event) {
    sample();
    log.add(
        Log.Kind.NOTE,
        switch (happening) {
          case STOPPED -> "Stopped";
          case RESTORED -> "A snapshot was restored";
          case LOADED -> "A save was loaded";
          case DROPPED_WHILE_STOPPED -> event + " was dropped: the entity is stopped";
          case DROPPED_AS_UNDECLARED -> event + " was dropped: the machine does not declare it";
        });
  }

  void transited(@Nullable State from, @Nullable State to, State fsm, @Nullable Transition cause) {
    sample();
    passedOver.clear();
    // A state can come and go between two samples. In a replacement the chart may be the old one.
    if (to instanceof StateNode node && node.chart.states == crowd.chart.states) {
      occupied[node.index] = true;
    }
    if (from == null && to != null && cause == null) {
      log.descend(to.path());
    } else {
      List<Explanation> why = offers.remove(cause);
      log.add(
          Log.Kind.TRANSITION,
          (from != null ? from : fsm).path(),
          to == null ? List.of() : List.of(new Shown(to.path())),
          why == null ? List.of() : why);
    }
  }

  /** A trigger or an event is gone when its pass is over, so this is the only time to explain. */
  private void offered(TransitionNode transition) {
    sample();
    Explanation.Verdict obstacle = explainer.obstacle(transition);
    if (obstacle == null) {
      offers.put(transition, explainer.chosen(transition));
    } else if (obstacle != Explanation.Verdict.ALREADY_ACTIVE
        && passedOver.put(transition, obstacle) != obstacle) {
      log.add(
          Log.Kind.PASSED_OVER,
          inspection.sourceOf(transition).path(),
          List.of(),
          List.of(explainer.inPass(transition, obstacle)));
    }
  }
}
