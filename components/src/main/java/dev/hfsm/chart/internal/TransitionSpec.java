package dev.hfsm.chart.internal;

import dev.hfsm.chart.History;
import dev.hfsm.chart.Transition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A checked transition.
 *
 * @param target never the root; {@link ChartSpec#NONE} if its kind has none
 * @param event {@link ChartSpec#NONE} if it is polled
 * @param when the constant true if only an event was given
 * @param label a label of the target, or {@link ChartSpec#NONE}
 * @param history null leaves it to the target
 * @param every the seconds between evaluations; 0 for every pass
 * @param carry if set, {@code when} has exactly one {@link Expr.After}
 * @param implied whether a sequence or fallback gave it to its child
 */
public record TransitionSpec(
    Transition.Kind kind,
    int target,
    int event,
    Expr when,
    List<Statement> actions,
    int label,
    @Nullable History history,
    boolean reenter,
    boolean clear,
    boolean force,
    float every,
    boolean carry,
    boolean implied,
    String comment) {
  /** Returns one that a sequence or fallback gives a child, for when that has an outcome. */
  public static TransitionSpec onOutcome(boolean success, Transition.Kind kind, int target) {
    return new TransitionSpec(
        kind,
        target,
        ChartSpec.NONE,
        new Expr.Outcome(success),
        List.of(),
        ChartSpec.NONE,
        null,
        false,
        false,
        false,
        0,
        false,
        true,
        "");
  }

  public TransitionSpec withEvent(int other) {
    return new TransitionSpec(
        kind, target, other, when, actions, label, history, reenter, clear, force, every, carry,
        implied, comment);
  }
}
