package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.TransitionSpec;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.chart.internal.VariableNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what a chart has of the things that a saved row names. Null means that it is gone. */
final class Counterparts {
  private final ChartModel chart;
  private final Map<String, StateNode> states = new HashMap<>();

  /** By name, at the index of their state. */
  private final List<Map<String, VariableNode>> variables = new ArrayList<>();

  Counterparts(ChartModel chart) {
    this.chart = chart;
    for (StateNode state : chart.states) {
      states.put(state.path(), state);
      variables.add(
          Arrays.stream(state.variables)
              .collect(Collectors.toUnmodifiableMap(each -> each.spec.name(), each -> each)));
    }
  }

  @Nullable StateNode state(@Nullable String path) {
    return states.get(path);
  }

  /**
   * Finds an entered state. One that was a region and is an FSM's child, or the reverse, is gone.
   */
  @Nullable StateNode state(String path, boolean wasRegion) {
    StateNode state = states.get(path);
    return state != null && isRegion(state) == wasRegion ? state : null;
  }

  @Nullable StateNode childOfFsm(String path) {
    StateNode state = states.get(path);
    return state != null && state.isInFsm() ? state : null;
  }

  /**
   * Returns whether another chart's state, or one around it, could not stay entered in this one.
   */
  boolean isGone(StateNode old) {
    return Arrays.stream(old.lineage).anyMatch(each -> state(each.path(), isRegion(each)) == null);
  }

  /** Returns whether another chart's state has a task, and this chart's has another or none. */
  boolean hasOtherTask(StateNode old) {
    StateNode state = states.get(old.path());
    Invocation task = state == null ? null : state.spec.task();
    Invocation oldTask = old.spec.task();
    return oldTask != null
        && (task == null || !spell(oldTask, old.chart).equals(spell(task, chart)));
  }

  /** Lists the parts of a call with names in place of indices, which differ between charts. */
  private static List<Object> spell(Invocation call, ChartModel in) {
    return new Expr.Call(ValueType.BOOL, call).parts().map(part -> spell(part, in)).toList();
  }

  private static Object spell(Expr part, ChartModel in) {
    Object detail = "";
    if (part instanceof Expr.Read read) {
      detail = in.variables[read.variable()].handle;
    } else if (part instanceof Expr.In active) {
      detail = in.states[active.state()].path();
    } else if (part instanceof Expr.Since since) {
      detail = in.states[since.state()].path();
    } else if (part instanceof Expr.Reached reached) {
      detail = in.states[reached.state()].path();
    } else if (part instanceof Expr.Call call) {
      detail = call.invocation().word();
    } else if (part instanceof Expr.Unary unary) {
      detail = unary.operator();
    } else if (part instanceof Expr.Arithmetic arithmetic) {
      detail = arithmetic.operator();
    } else if (part instanceof Expr.Compare compare) {
      detail = compare.relation();
    } else if (part instanceof Expr.Updates updates) {
      detail = updates.physics();
    } else if (part.operands().isEmpty()) {
      detail = part;
    }
    return List.of(part.getClass(), part.operands().size(), detail);
  }

  private static boolean isRegion(StateNode state) {
    return !state.isRoot() && state.holder().parallel;
  }

  @Nullable VariableNode variable(SavedRow.Value saved) {
    StateNode state = states.get(saved.state());
    VariableNode variable = state == null ? null : variables.get(state.index).get(saved.name());
    return variable != null && variable.spec.type() == saved.type() && variable.spec.from() == null
        ? variable
        : null;
  }

  @Nullable TransitionNode transition(SavedRow.Held saved) {
    StateNode state = states.get(saved.state());
    if (state == null) {
      return null;
    }
    return Arrays.stream(saved.any() ? state.any : state.own)
        .filter(
            each ->
                each.kind() == saved.kind()
                    && Objects.equals(
                        each.target == null ? null : each.target.path(), saved.target())
                    && Objects.equals(
                        each.spec.event() == ChartSpec.NONE
                            ? null
                            : chart.events().get(each.spec.event()).name(),
                        saved.event()))
        .skip(saved.rank())
        .findFirst()
        .orElse(null);
  }

  /** Returns how many transitions before one in its list do the same on the same event. */
  static int rank(TransitionNode transition) {
    TransitionNode[] list = transition.isAny() ? transition.state.any : transition.state.own;
    int rank = 0;
    for (int i = 0; i < transition.ordinal; i++) {
      TransitionSpec earlier = list[i].spec;
      if (earlier.kind() == transition.kind()
          && earlier.target() == transition.spec.target()
          && earlier.event() == transition.spec.event()) {
        rank++;
      }
    }
    return rank;
  }
}
