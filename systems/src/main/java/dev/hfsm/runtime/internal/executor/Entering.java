package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/** Enters states, and picks the children that follow, for the row that is changing alone. */
final class Entering {
  private Entering() {}

  /**
   * Enters a state, and from it the way down to a target and on.
   *
   * @param target the state itself or a descendant; the label and the history are meant for it
   * @param carried the seconds with which the timers start
   */
  static void enter(
      Executor x,
      StateNode node,
      StateNode target,
      int label,
      @Nullable History history,
      double carried) {
    int row = x.row;
    if (!x.isLive(row)) {
      return;
    }
    StatePlan state = x.plan.of(node);
    boolean isTarget = node == target;
    boolean isExit =
        x.table.isAllPlain()
            ? state.isExit
            : node.isInFsm() && x.table.designations.isExit(row, node);
    if (!state.isLeaf) {
      x.paths.unfinish(row, node);
    }
    x.paths.records.enter(x.page, Rows.bit(row), state.heldIn, state.index, state.slot);
    occupy(
        x, state, Rows.bit(row), isTarget && label != ChartSpec.NONE ? label : node.defaultLabel);
    if (carried != 0) {
      x.paths.setTimer(row, node, carried);
    }
    if (state.isLeaf && !node.inParallel && !isExit) {
      x.paths.records.setKnownLeaf(row, node.index);
    }
    if (node.index == x.postponed && !isExit) {
      x.arrived |= Rows.bit(row);
    } else if (isExit) {
      // A row that its hook has removed exits all its states later, in their order.
      if (open(x, state) && x.isLive(row)) {
        Leaving.exitAndFinish(x, state);
      }
    } else {
      greet(x, state);
      if (!state.isLeaf) {
        History own = isTarget && history == null ? node.spec.history() : history;
        enterChildren(x, node, target, label, own, carried);
      }
    }
  }

  /** Puts any number of rows into a state that their records have entered. No hook runs. */
  static void occupy(Executor x, StatePlan state, long rows, int label) {
    x.paths.members.add(state.index, x.page, rows);
    x.paths.restart(state.slot, x.page, rows, label);
    if (state.preparing.length > 0) {
      Actions.run(x, state.preparing, rows);
    }
  }

  /** Runs a state's enter hook, and all that comes just before and after it. */
  static void greet(Executor x, StatePlan state) {
    if (state.enteringTogether.length == 0
        && x.stage.animator == null
        && x.stage.observer == null) {
      Signals.send(x, Listeners.Signal.ENTERED, state.node, Rows.bit(x.row));
    } else {
      open(x, state);
      Actions.run(x, state.beginning, state, Activity.ENTER, Rows.bit(x.row));
    }
  }

  /** Runs a state's enter hook, and returns false if the animator has removed the entity first. */
  private static boolean open(Executor x, StatePlan state) {
    Hooks.prepare(x, state, Hook.ENTER);
    if (!x.isLive(x.row)) {
      Attachments.releaseAll(x, x.row);
      x.paths.records.forgetLeaf(x.row);
      Leaving.vacate(x, state, Rows.bit(x.row));
      return false;
    }
    Hooks.run(x, state, Hook.ENTER);
    return true;
  }

  static void resetVariables(Table table, int row, StateNode state) {
    for (VariableNode variable : state.variables) {
      table.values[variable.index].reset(row);
    }
  }

  static void enterChildren(
      Executor x,
      StateNode state,
      StateNode target,
      int label,
      @Nullable History history,
      double carried) {
    StateNode onTheWay = state == target ? null : state.childToward(target);
    History below = onTheWay == null && history == History.DEEP ? History.DEEP : null;
    if (state.parallel) {
      for (StateNode region : state.children) {
        if (region == onTheWay) {
          enter(x, region, target, label, history, carried);
        } else {
          enter(x, region, region, ChartSpec.NONE, below, carried);
        }
      }
    } else if (onTheWay != null) {
      Signals.transited(x, null, onTheWay, state, null);
      enter(x, onTheWay, target, label, history, carried);
    } else if (x.isLive(x.row)) {
      StateNode remembered = history == History.NONE ? null : x.paths.remembered(x.row, state);
      StateNode child = remembered != null ? remembered : select(x, x.row, state);
      Signals.transited(x, null, child, state, null);
      enter(x, child, child, ChartSpec.NONE, below, carried);
    }
  }

  /** Returns the child that an FSM enters when neither a target nor history decides. */
  static StateNode select(Executor x, int row, StateNode fsm) {
    StateNode chosen = fsm.spec.select() == Selection.ENTRY ? null : selectByWeight(x, row, fsm);
    return chosen != null ? chosen : x.table.designations.entry(row, fsm);
  }

  private static @Nullable StateNode selectByWeight(Executor x, int row, StateNode fsm) {
    x.weights.size(fsm.children.length);
    float[] weights = x.weights.elements();
    x.at(fsm.index, Activity.WEIGHT);
    StateNode best = null;
    double total = 0;
    for (StateNode child : fsm.children) {
      float weight = (float) Terms.number(x, x.plan.of(child).script.weight, row);
      weights[child.ordinal] = weight > 0 ? weight : 0;
      total += weights[child.ordinal];
      if (weight > (best == null ? 0 : weights[best.ordinal])) {
        best = child;
      }
    }
    if (best == null || fsm.spec.select() == Selection.BEST) {
      return best;
    }
    double drawn = x.table.dice.between(row, 0, 1) * total;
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
