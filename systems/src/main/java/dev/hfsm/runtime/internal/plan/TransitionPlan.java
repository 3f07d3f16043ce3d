package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.TransitionSpec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A transition, compiled. */
public final class TransitionPlan {
  public final TransitionNode node;
  public final int index;
  public final int event;
  public final Test when;
  public final Op[] actions;

  /** The timer whose overshoot it carries on. */
  public final @Nullable Test carry;

  /** The triggers with a {@code hold} that choosing it uses up. */
  public final int[] usesUp;

  /** In an {@code any} list, the target that ends the list if it is active; else none. */
  public final int ranks;

  /** Whether it does so in a pass for an event alone, in which an {@code every} is never due. */
  public final boolean ranksBesideEvents;

  /** Whether the stack or a {@code blocks} can make it impossible. */
  public final boolean mayBeImpossible;

  /** Whether it may exit a state that has a {@code leaveWhen}. */
  public final boolean mayBeHeld;

  /** Whether none of the above comes between its condition and its being chosen. */
  public final boolean isSimple;

  TransitionPlan(Usage usage, TransitionNode node, boolean exitsAHolder) {
    this.node = node;
    index = node.index;
    TransitionSpec spec = node.spec;
    event = spec.event();
    Place place = new Place(node.state, node);
    Test condition = new Expressions(usage, place).test(spec.when());
    when =
        spec.every() > 0
            ? Test.leaf(
                Test.Kind.BOTH,
                0,
                Test.timed(Test.Kind.EVERY, place.timed(), spec.every()),
                condition)
            : condition;
    actions = new Statements(usage, place).compile(spec.actions());
    carry = spec.carry() ? timerIn(condition) : null;
    usesUp =
        spec.when()
            .parts()
            .filter(Expr.Read.class::isInstance)
            .mapToInt(read -> ((Expr.Read) read).variable())
            .filter(variable -> usage.chart.variables[variable].spec.hold() > 0)
            .toArray();
    ranks = node.isAny() && !spec.reenter() ? spec.target() : ChartSpec.NONE;
    ranksBesideEvents = ranks != ChartSpec.NONE && event == ChartSpec.NONE && spec.every() == 0;
    boolean push = spec.kind() == Transition.Kind.PUSH;
    mayBeImpossible = node.target != null && (push || node.scope.hasBlocks);
    mayBeHeld = exitsAHolder && !push && !spec.force();
    isSimple = !mayBeImpossible && !mayBeHeld && carry == null && usesUp.length == 0;
    // In a parallel state, the pass goes on to the other regions.
    if (isSimple && event == ChartSpec.NONE && !node.state.inParallel && !node.scope.inParallel) {
      tellDeciders(when);
    }
  }

  /** Finds the questions whose answer is enough, once a pass has come to them. */
  private void tellDeciders(Test test) {
    if (test.kind == Test.Kind.ASK || test.kind == Test.Kind.MEASURE_IN) {
      test.site().decide(index);
    } else if (test.kind == Test.Kind.BOTH) {
      tellDeciders(test.second());
    } else if (test.kind == Test.Kind.EITHER) {
      tellDeciders(test.first());
      tellDeciders(test.second());
    }
  }

  /** Finds the one {@code after} of the text. The conditions behind an outcome do not count. */
  private static @Nullable Test timerIn(Node node) {
    if (node instanceof Test test && test.kind == Test.Kind.TIMER) {
      return test;
    }
    if (node instanceof Test test
        && (test.kind == Test.Kind.SUCCEEDED || test.kind == Test.Kind.FAILED)) {
      return null;
    }
    return node.operands().stream()
        .map(TransitionPlan::timerIn)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
