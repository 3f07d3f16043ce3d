package dev.hfsm.internal.lint;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.internal.check.Constants;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the states that the chart itself can enter. Conditions are not looked at: a transition that
 * cannot be taken is a flaw of its own, and its target is not a second one.
 */
final class Reach {
  private final ChartModel chart;
  private final Usage usage;
  private final Outcomes outcomes;
  private final BitSet reached = new BitSet();

  /** States that can be entered with no deeper target, and so enter their entry state. */
  private final BitSet targeted = new BitSet();

  /** States whose remembered child can be entered as if it were the target. */
  private final BitSet remembering = new BitSet();

  /** Regions whose sibling regions have been entered. */
  private final BitSet passedThrough = new BitSet();

  private final Deque<StateNode> targets = new ArrayDeque<>();

  Reach(ChartModel chart, Usage usage, Outcomes outcomes) {
    this.outcomes = outcomes;
    this.chart = chart;
    this.usage = usage;
    for (TransitionNode transition : chart.transitions) {
      remember(transition.target, transition.spec.history());
    }
    for (StateNode state : chart.states) {
      remember(state, state.spec.history());
      follow(Usage.flat(state.spec.hooks().getOrDefault(Hook.INIT, List.of())));
    }
    aim(chart.root);
    while (!targets.isEmpty()) {
      enter(targets.pop());
    }
  }

  boolean includes(StateNode state) {
    return reached.get(state.index);
  }

  /**
   * Returns why a state is not reached, and the remedy; or null if that follows from another.
   *
   * @param guess may know more than that nothing leads to it
   */
  @Nullable String whyNot(StateNode state, Supplier<@Nullable String> guess) {
    StateNode holder = state.holder();
    if (!includes(holder)) {
      return null;
    } else if (usage.alwaysExits(holder)) {
      return "the children of an exit state are not entered. Move or remove it.";
    } else if (!Outcomes.isStep(state) || state.ordinal == 0) {
      return Objects.requireNonNullElse(
          guess.get(),
          "nothing in the machine leads to it. Add a transition to it, or remove it, unless the game's code requests it.");
    }
    StateNode before = holder.children[state.ordinal - 1];
    boolean success = Outcomes.goesOnAfter(state);
    if (!includes(before)) {
      return null;
    }
    return usage.alwaysExits(before)
        ? "the step before it is an exit state. Change their order."
        : String.format(
            "'%s', the step before it, does not %s. Give that %s.",
            before.name(), success ? "succeed" : "fail", Outcomes.ways(success));
  }

  private void remember(@Nullable StateNode state, @Nullable History history) {
    if (state != null && history != null && history != History.NONE) {
      remembering.set(state.index, history == History.DEEP ? state.end : state.index + 1);
    }
  }

  private void aim(@Nullable StateNode target) {
    if (target != null && !targeted.get(target.index)) {
      targeted.set(target.index);
      targets.push(target);
    }
  }

  private void enter(StateNode target) {
    for (StateNode state : target.lineage) {
      reach(state);
      if (usage.alwaysExits(state)) {
        return;
      }
      if (state != target) {
        passThrough(state, state.childToward(target));
      }
    }
    for (StateNode child : target.children) {
      if (target.parallel || child.index == target.spec.initial() || isSelectable(child)) {
        aim(child);
      }
    }
  }

  private void passThrough(StateNode state, StateNode child) {
    if (remembering.get(state.index)) {
      aim(child);
    }
    if (state.parallel && !targeted.get(state.index) && !passedThrough.get(child.index)) {
      passedThrough.set(child.index);
      Stream.of(state.children).filter(region -> region != child).forEach(this::aim);
      if (Stream.of(state.children).allMatch(region -> targeted.get(region.index))) {
        targeted.set(state.index);
      }
    }
  }

  private static boolean isSelectable(StateNode child) {
    Expr weight = child.spec.weight();
    Expr.Constant constant = weight == null ? null : Constants.fold(weight);
    return child.holder().spec.select() != Selection.ENTRY
        && !(constant != null && constant.value() instanceof Float value && value <= 0);
  }

  private void reach(StateNode state) {
    if (!includes(state)) {
      reached.set(state.index);
      Usage.transitions(state)
          .filter(
              each ->
                  outcomes.mayLeadOn(each) && !(each.spec.implied() && usage.alwaysExits(state)))
          .forEach(transition -> aim(transition.target));
      follow(Usage.statements(state));
    }
  }

  private void follow(Stream<Statement> statements) {
    Usage.orders(statements)
        .forEach(
            order -> {
              switch (order.command()) {
                case GO_TO, PUSH, PUSH_QUEUED, SET_ENTRY -> aim(chart.states[order.state()]);
                default -> {}
              }
            });
  }
}
