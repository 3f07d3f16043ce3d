package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.TransitionSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A transition that does the same to every row and passes through plain states only. Its actions
 * and hooks at most assign, but for the last enter hook, so many rows can take it together.
 *
 * @param exited the child of the scope that it exits; null if that is whichever is current
 * @param entered the states that it enters, outer first
 * @param endsInCallback whether the last enter hook does more. It runs when all have arrived, so no
 *     callback ever finds an entity between two states.
 */
public record Route(@Nullable StateNode exited, List<StateNode> entered, boolean endsInCallback) {
  /** Finds the routes of a chart's transitions. */
  static final class Planner {
    /** By state, whether it and all below it can be exited on a route. */
    private final boolean[] plainExit;

    /** By state, whether that holds for all its children. */
    private final boolean[] plainInside;

    private final ChartModel chart;

    Planner(ChartModel chart) {
      this.chart = chart;
      plainExit = new boolean[chart.states.length];
      plainInside = new boolean[chart.states.length];
      for (int index = chart.states.length - 1; index >= 0; index--) {
        StateNode state = chart.states[index];
        plainInside[index] =
            Arrays.stream(state.children).allMatch(child -> plainExit[child.index]);
        plainExit[index] = plainInside[index] && exitsPlainly(state);
      }
    }

    @Nullable Route plan(TransitionNode transition) {
      TransitionSpec spec = transition.spec;
      StateNode scope = transition.scope;
      StateNode target = transition.target;
      if (target == null
          || spec.kind() != Transition.Kind.TO
          || spec.carry()
          || spec.history() != null
          || spec.label() != ChartSpec.NONE
          || scope.inParallel
          || scope.hasBlocks
          || !onlyAssigns(spec.actions())
          || !leavesPlainly(transition)) {
        return null;
      }
      List<StateNode> entered =
          new ArrayList<>(List.of(target.lineage).subList(scope.depth + 1, target.depth + 1));
      for (StateNode state = target; state.holdsFsm(); state = chart.states[state.spec.initial()]) {
        entered.add(chart.states[state.spec.initial()]);
      }
      StateNode last = entered.get(entered.size() - 1);
      if (!entered.stream()
          .allMatch(
              state -> entersPlainly(state) && (state == last || isSilent(state, Hook.ENTER)))) {
        return null;
      }
      StateNode exited = scope == transition.state ? null : scope.childToward(transition.state);
      return new Route(exited, List.copyOf(entered), !isSilent(last, Hook.ENTER));
    }

    private boolean leavesPlainly(TransitionNode transition) {
      StateNode state = transition.state;
      for (int depth = transition.scope.depth + 1; depth <= state.depth; depth++) {
        if (!exitsPlainly(state.lineage[depth])) {
          return false;
        }
      }
      return plainInside[state.index];
    }

    private static boolean exitsPlainly(StateNode state) {
      return !state.parallel && state.spec.leaveWhen() == null && isSilent(state, Hook.EXIT);
    }

    private static boolean entersPlainly(StateNode state) {
      StateSpec spec = state.spec;
      return spec.type() == StateType.NORMAL
          && spec.history() == History.NONE
          && spec.select() == Selection.ENTRY
          && spec.animation() == null;
    }

    private static boolean isSilent(StateNode state, Hook hook) {
      return state.spec.behaviors().isEmpty()
          && onlyAssigns(state.spec.hooks().getOrDefault(hook, List.of()));
    }

    private static boolean onlyAssigns(List<Statement> actions) {
      return actions.stream()
          .allMatch(
              action ->
                  (action instanceof Statement.Assign || action instanceof Statement.SetTrigger)
                      && action.operands().stream()
                          .flatMap(Expr::parts)
                          .noneMatch(
                              part ->
                                  part instanceof Expr.Call
                                      || part instanceof Expr.AnimationFinished
                                      || part instanceof Expr.Finished));
    }
  }
}
