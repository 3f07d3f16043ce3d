package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.world.Inspection;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the watched entity has done in one row of one crowd. */
final class Trail {
  final Crowd crowd;
  final int row;
  final Explainer explainer;

  private final Inspection inspection;
  private final Log log;
  private final @Nullable Object[] values;
  private final Shown[] shown;
  private final boolean[] occupied;
  private final double[] leftAt;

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
    values = new Object[crowd.chart.variables.length];
    shown = new Shown[values.length];
    for (VariableNode variable : crowd.chart.variables) {
      remember(variable, crowd.table.values[variable.index].boxed(row));
    }
    occupied = new boolean[crowd.chart.states.length];
    leftAt = new double[occupied.length];
    Arrays.fill(leftAt, Double.NEGATIVE_INFINITY);
    crowd.watched.row = row;
    crowd.watched.observer = this::offered;
  }

  void close() {
    crowd.watched.row = Cursor.NOBODY;
    crowd.watched.observer = transition -> {};
  }

  /** Returns how long ago a state was left; infinity if it was not seen. */
  double sinceLeft(StateNode state) {
    return log.seconds() - leftAt[state.index];
  }

  /** Counts the states that the last change left as left just now. */
  void notePreviousState() {
    StateNode previous = crowd.chart.stateOrNull(crowd.table.paths.previous.get(row));
    if (previous != null) {
      for (StateNode state : previous.lineage) {
        leftAt[state.index] = log.seconds();
      }
    }
  }

  void sample() {
    Table table = crowd.table;
    for (VariableNode variable : crowd.chart.variables) {
      sample(variable, table.values[variable.index].boxed(row));
    }
    for (StateNode state : crowd.chart.states) {
      boolean present = table.paths.isActive(row, state);
      if (occupied[state.index] && !present && !table.stacks.isPaused(row, state)) {
        leftAt[state.index] = log.seconds();
        occupied[state.index] = false;
      }
      occupied[state.index] |= present;
    }
  }

  @SuppressWarnings("ReferenceEquality") // The game's objects are not asked whether they are equal.
  private void sample(VariableNode variable, @Nullable Object value) {
    VariableType type = variable.spec.type();
    Object old = values[variable.index];
    if (type == VariableType.OBJECT ? old == value : Objects.equals(old, value)) {
      return;
    }
    Shown before = shown[variable.index];
    remember(variable, value);
    if (type != VariableType.TRIGGER) {
      log.change(variable.spec.name(), before, shown[variable.index]);
    } else if (Boolean.TRUE.equals(value)) {
      log.add(Log.Kind.VARIABLE, variable.spec.name());
    }
  }

  private void remember(VariableNode variable, @Nullable Object value) {
    values[variable.index] = value;
    shown[variable.index] = Shown.of(value, variable.spec.type() == VariableType.ENTITY);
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
