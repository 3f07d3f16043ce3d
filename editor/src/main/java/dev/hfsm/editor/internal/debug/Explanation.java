package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.internal.TransitionNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a transition is taken, or why not.
 *
 * @param source the state that it leaves: for one of an {@code any} list, the current child
 * @param by the path of the state that is in the way, or the id of the transition that outranks it
 * @param every the seconds between its evaluations, or 0
 * @param holders the {@code leaveWhen}s that hold it back
 */
record Explanation(
    ChartView.Arrow transition,
    String source,
    Verdict verdict,
    @Nullable String by,
    float every,
    Part condition,
    List<Holder> holders) {

  enum Verdict {
    /** Its pass has chosen it, or the next will if nothing changes. */
    CHOSEN,
    /** Its condition is false. */
    FALSE,
    /** The game's code in its condition threw. */
    FAILED,
    /** Nothing is missing but its event. */
    AWAITS_EVENT,
    /** Its condition holds, but {@code every} decides when a pass looks at it. */
    AWAITS_TURN,
    /** It is in an {@code any} list, and its target is active. That ends the list. */
    ALREADY_ACTIVE,
    /** The current child names the state to enter in its {@code blocks}. */
    BLOCKED,
    /** It pushes a state that is current or paused. */
    ON_STACK,
    /** A {@code leaveWhen} is false. */
    HELD,
    /** An earlier one ends its list, or changes the same states. */
    OUTRANKED
  }

  record Holder(String state, Part condition) {}

  Explanation outrankedBy(TransitionNode winner) {
    return new Explanation(
        transition, source, Verdict.OUTRANKED, ChartView.idOf(winner), every, condition, holders);
  }
}
