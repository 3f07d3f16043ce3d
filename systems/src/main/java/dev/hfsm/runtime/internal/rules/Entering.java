package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.Program;
import dev.hfsm.runtime.internal.code.StateCode;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;
import org.jspecify.annotations.Nullable;

/** Enters states, and picks the children that follow. */
public final class Entering {
  /** The seconds with which the timers of entered states start. */
  double carried;

  private final Crowd crowd;
  private final Table table;
  private final Program program;
  private float[] weights = {};

  public Entering(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.program = crowd.program;
  }

  /**
   * Enters a state, and from it the way down to a target and on.
   *
   * @param target the state itself or a descendant; the label and the history are meant for it
   */
  public void enter(
      int row, StateNode state, StateNode target, int label, @Nullable History history) {
    StateCode code = program.of(state);
    boolean isTarget = state == target;
    boolean isExit = table.designations.isExit(row, state);
    code.members.add(row);
    if (state.isInFsm()) {
      table.paths.setCurrent(row, state);
    }
    code.slot.restart(
        row,
        table.clocks.now(row) - carried,
        isTarget && label != ChartSpec.NONE ? label : state.defaultLabel);
    prepare(row, code);
    crowd.animations.play(row, state);
    crowd.run(row, code, Hook.ENTER);
    if (isExit && state.isInFsm()) {
      crowd.leaving.exitAndFinish(row, state);
    } else if (state.children.length > 0) {
      enterChildren(
          row, state, target, label, isTarget && history == null ? state.spec.history() : history);
    } else if (state.type() == StateType.CHOICE) {
      crowd.deferred.decide(row, state);
    }
  }

  /** Does what comes between the restart of a state and its animation. */
  public void prepare(int row, StateCode code) {
    StateNode state = code.node;
    if (code.drawsLuck) {
      code.slot.luck.set(row, table.dice.draw(row));
    }
    if (code.variables.length > 0 && state.spec.resetVariables()) {
      resetVariables(row, state);
    }
    if (state.children.length > 0) {
      table.paths.unfinish(row, state);
      if (state.spec.resetNested()) {
        table.designations.reset(row, state);
        for (StateNode child : state.children) {
          resetVariables(row, child);
        }
      }
    }
  }

  void resetVariables(int row, StateNode state) {
    for (Values variable : program.of(state).variables) {
      variable.reset(row);
    }
  }

  private void enterChildren(
      int row, StateNode state, StateNode target, int label, @Nullable History history) {
    StateNode onTheWay = state == target ? null : state.childToward(target);
    History below = onTheWay == null && history == History.DEEP ? History.DEEP : null;
    if (state.parallel) {
      for (StateNode region : state.children) {
        if (region == onTheWay) {
          enter(row, region, target, label, history);
        } else {
          enter(row, region, region, ChartSpec.NONE, below);
        }
      }
    } else if (onTheWay != null) {
      crowd.signals.transited(row, null, onTheWay, state, null);
      enter(row, onTheWay, target, label, history);
    } else {
      StateNode remembered = history == History.NONE ? null : table.paths.remembered(row, state);
      StateNode child = remembered != null ? remembered : select(row, state);
      crowd.signals.transited(row, null, child, state, null);
      enter(row, child, child, ChartSpec.NONE, below);
    }
  }

  /** Returns the child that an FSM enters when neither a target nor history decides. */
  public StateNode select(int row, StateNode fsm) {
    StateNode chosen = fsm.spec.select() == Selection.ENTRY ? null : selectByWeight(row, fsm);
    return chosen != null ? chosen : table.designations.entry(row, fsm);
  }

  private @Nullable StateNode selectByWeight(int row, StateNode fsm) {
    if (weights.length < fsm.children.length) {
      weights = new float[fsm.children.length];
    }
    crowd.context.at(fsm, Activity.WEIGHT);
    StateNode best = null;
    double total = 0;
    for (StateNode child : fsm.children) {
      float weight = program.of(child).weight.of(row);
      weights[child.ordinal] = weight > 0 ? weight : 0;
      total += weights[child.ordinal];
      if (weight > (best == null ? 0 : weights[best.ordinal])) {
        best = child;
      }
    }
    if (best == null || fsm.spec.select() == Selection.BEST) {
      return best;
    }
    double drawn = table.dice.between(row, 0, 1) * total;
    double sum = 0;
    for (StateNode child : fsm.children) {
      sum += weights[child.ordinal];
      if (sum > drawn) {
        return child;
      }
    }
    return best;
  }
}
