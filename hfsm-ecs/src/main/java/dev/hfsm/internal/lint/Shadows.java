package dev.hfsm.internal.lint;

import dev.hfsm.chart.Priority;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds transitions that cannot hold, or that hold only when one of higher priority is taken. */
final class Shadows {
  private final ChartModel chart;
  private final Usage usage;
  private final Formulas formulas;
  private final Solver solver = new Solver();
  private final @Nullable Formula[] failing;

  Shadows(ChartModel chart, Usage usage, Outcomes outcomes) {
    this.chart = chart;
    this.usage = usage;
    formulas = new Formulas(chart, usage, outcomes);
    failing = new Formula[chart.transitions.length];
  }

  boolean cannotHold(TransitionNode transition) {
    return !solver.isExhausted() && solver.refutes(List.of(formulas.of(transition, true)));
  }

  boolean mayHoldWith(TransitionNode transition, Expr test) {
    return !solver.refutes(
        List.of(formulas.of(transition, true), formulas.of(test, true, transition)));
  }

  /**
   * Returns one transition that always wins over this one, or several that do together, or none.
   */
  List<TransitionNode> over(TransitionNode transition) {
    if (solver.isExhausted()) {
      return List.of();
    }
    List<TransitionNode> rivals = rivals(transition);
    if (rivals.isEmpty()) {
      return rivals;
    }
    List<Formula> all = new ArrayList<>(List.of(formulas.of(transition, true)));
    for (TransitionNode rival : rivals) {
      if (solver.refutes(List.of(all.get(0), failing(rival)))) {
        return List.of(rival);
      }
      all.add(failing(rival));
    }
    return solver.refutes(all) ? rivals : List.of();
  }

  /**
   * Returns whether a lower entry of its {@code any} list can win in a pass that skips this one.
   */
  boolean yieldsBetweenTurns(TransitionNode entry) {
    if (!entry.isAny() || entry.spec.every() == 0 || entry.event() != null) {
      return false;
    }
    TransitionNode[] list = entry.state.any;
    for (int i = entry.ordinal + 1; i < list.length && !solver.isExhausted(); i++) {
      TransitionNode lower = list[i];
      solver.charge(1);
      // Entries with the same period have their turns in the same passes.
      if (lower.target != entry.target
          && lower.spec.every() != entry.spec.every()
          && !solver.refutes(List.of(formulas.of(entry, true), formulas.of(lower, true)))) {
        return true;
      }
    }
    return false;
  }

  private Formula failing(TransitionNode transition) {
    Formula formula = failing[transition.index];
    if (formula == null) {
      formula = formulas.of(transition, false);
      failing[transition.index] = formula;
    }
    return formula;
  }

  /** Returns the transitions that keep this one from being taken whenever their condition holds. */
  private List<TransitionNode> rivals(TransitionNode transition) {
    StateNode state = transition.state;
    List<TransitionNode> earlier = new ArrayList<>();
    if (chart.priority() == Priority.OUTER_FIRST) {
      // In a region, an ancestor's offer can lose to another region's while this one does not.
      for (int depth = 0; depth <= state.depth && !state.lineage[depth].inParallel; depth++) {
        StateNode above = state.lineage[depth];
        if (above != state || transition.isAny()) {
          earlier.addAll(Arrays.asList(above.own));
        }
        if (above != state && !above.parallel) {
          for (int i = 0; i < above.any.length && !mayEndList(above.any[i], transition); i++) {
            earlier.add(above.any[i]);
          }
        }
      }
    }
    earlier.addAll(
        Arrays.asList(transition.isAny() ? state.any : state.own).subList(0, transition.ordinal));
    solver.charge(earlier.size());
    // A choice has a pass of its own, without the lists of other states.
    earlier.removeIf(
        each ->
            each.spec.event() != transition.spec.event()
                || !isSure(each, transition)
                || (state.type() == StateType.CHOICE && each.state != state));
    return earlier;
  }

  /** An entry of an {@code any} list whose target is active ends that list with no offer. */
  private static boolean mayEndList(TransitionNode entry, TransitionNode later) {
    return (entry.event() == null || entry.spec.event() == later.spec.event())
        && !entry.spec.reenter()
        && entry.target != null
        && Formulas.mayBeActiveTogether(entry.target, later.state);
  }

  /** Returns whether nothing but its condition decides if a transition is offered. */
  private boolean isSure(TransitionNode rival, TransitionNode later) {
    boolean pushes = rival.kind() == Transition.Kind.PUSH;
    if (rival.spec.every() > 0
        || (pushes && (later.kind() != rival.kind() || later.target != rival.target))) {
      return false;
    }
    boolean anyChild = rival.scope == rival.state;
    StateNode exited = anyChild ? rival.scope : rival.scope.childToward(rival.state);
    int holding = usage.holding.nextSetBit(anyChild ? exited.index + 1 : exited.index);
    if (!pushes && !rival.spec.force() && holding >= 0 && holding < exited.end) {
      return false;
    }
    StateNode target = rival.target;
    return target == null
        || !usage.blocked.get(rival.scope.childToward(target).index)
        || (!anyChild && !exited.blocks(rival.scope.childToward(target)));
  }
}
