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
    String comment) {}
