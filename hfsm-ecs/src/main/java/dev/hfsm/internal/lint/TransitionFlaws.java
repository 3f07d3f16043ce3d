package dev.hfsm.internal.lint;

import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.TransitionDef;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports at most one flaw for each transition. */
final class TransitionFlaws {
  private final Usage usage;
  private final Habits habits;
  private final JobFlaws jobs;
  private final Shadows shadows;
  private final Set<List<Object>> said = new HashSet<>();

  TransitionFlaws(Usage usage, Habits habits, JobFlaws jobs, Shadows shadows) {
    this.usage = usage;
    this.habits = habits;
    this.jobs = jobs;
    this.shadows = shadows;
  }

  void check(StateNode state, StateDef def, Problems problems) {
    // The transitions that a sequence or fallback implies come after these.
    for (int written = 0; written < def.transitions.size(); written++) {
      check(state.own[written], def.transitions.get(written), def, problems);
    }
    for (TransitionNode transition : state.any) {
      check(transition, def.any.get(transition.ordinal), def, problems);
    }
  }

  private void check(
      TransitionNode transition, TransitionDef def, StateDef holder, Problems problems) {
    if (habits.asksForExitState(
        transition.spec.when(), def.place, def.twin == null ? problems : new Problems())) {
      return;
    }
    String subject = "the " + describe(transition);
    String impossible = impossible(transition);
    if (impossible == null && shadows.cannotHold(transition)) {
      // A constant is how a variant, or the host of a part, switches a transition off.
      if (WrittenCall.namesConstant(def.when, holder)) {
        return;
      }
      impossible =
          Objects.requireNonNullElse(
              jobs.whyNever(transition),
              "its condition cannot hold in this state. Mend the condition, or remove it.");
    }
    if (impossible != null) {
      warn(def, problems, subject + " can never be taken: " + impossible);
      return;
    }
    List<TransitionNode> over = shadows.over(transition);
    String ofJob = jobs.flaw(transition, shadows);
    if (over.size() == 1) {
      TransitionNode rival = over.get(0);
      warn(
          def,
          problems,
          subject
              + " is shadowed by the "
              + describe(rival)
              + (rival.state == transition.state ? " before it" : " further out")
              + ", which holds each time that it does. Change their order, or a condition.");
    } else if (!over.isEmpty()) {
      warn(
          def,
          problems,
          subject
              + " is shadowed by those before it, one of which holds each time that it does. Change their order, or a condition.");
    } else if (ofJob != null) {
      warn(def, problems, subject + ofJob);
    } else if (restartsRegions(transition)) {
      warn(
          def,
          problems,
          subject
              + " exits the parallel state and restarts all its regions. To change only the target's, move it to the 'any' list there.");
    } else if (shadows.yieldsBetweenTurns(transition)) {
      warn(
          def,
          problems,
          subject
              + " has 'every', so between its turns it does not outrank the entries below it, which can then displace its target. Remove 'every', or put it last.");
    } else if (def.twin == null) {
      Unused.settings(transition, def, usage, problems);
    }
  }

  /** The transitions of one list of events share their place, so each message is given once. */
  private void warn(TransitionDef def, Problems problems, String message) {
    if (said.add(List.of(Objects.requireNonNullElse(def.twin, def), message))) {
      problems.warning(def.place, message);
    }
  }

  private static String describe(TransitionNode transition) {
    StateNode target = transition.target;
    if (target == null) {
      return "pop";
    }
    return (transition.kind() == Transition.Kind.PUSH ? "push of '" : "transition to '")
        + target.name()
        + "'";
  }

  /** Returns the cause and the remedy, or null if it may be taken. */
  private @Nullable String impossible(TransitionNode transition) {
    StateNode state = transition.state;
    StateNode target = transition.target;
    if (usage.alwaysExits(state)) {
      return "an exit state is exited at once. Put it on the parent, with 'when: finished()'.";
    } else if (transition.isAny() && !state.holdsFsm()) {
      return "an 'any' list applies to the current child, and this state has none. Move it to 'transitions'.";
    } else if (target == null && !transition.isAny() && !state.isInFsm()) {
      return "a region is on no stack. Pop the parallel state instead.";
    } else if (state.type() == StateType.CHOICE && transition.event() != null) {
      return "a choice is left before an event can reach it. Move it to another state.";
    } else if (transition.isAny()
        && target != null
        && target.contains(state)
        && !transition.spec.reenter()) {
      return "its target is always active here. Add 'reenter: true'.";
    }
    if (target != null && transition.scope != state) {
      StateNode current = transition.scope.childToward(state);
      StateNode entered = transition.scope.childToward(target);
      if (current.blocks(entered)) {
        return "'"
            + current.name()
            + "' blocks '"
            + entered.name()
            + "'. Remove it from 'blocks', or remove this.";
      } else if (current == entered && transition.kind() == Transition.Kind.PUSH) {
        return "'" + current.name() + "' would be pushed onto itself. Use 'to'.";
      }
    }
    if (isConsumed(transition)) {
      return "a handler consumes its event first. Remove the consume().";
    }
    StateNode deferrer = usage.deferrer(state, transition.spec.event());
    return deferrer == null || asksIfExited(transition)
        ? null
        : deferrer.path()
            + " defers its event. Take it out of 'defer', or move this to another state.";
  }

  private static boolean asksIfExited(TransitionNode transition) {
    return Formulas.has(transition.spec.when(), Expr.Exited.class::isInstance);
  }

  /** A manually exited state has no handlers, so its own do not count if it asks for that. */
  private boolean isConsumed(TransitionNode transition) {
    boolean exited = asksIfExited(transition);
    return Stream.of(transition.state.lineage)
        .filter(state -> state != transition.state || !exited)
        .anyMatch(state -> usage.consumed.contains(List.of(state.index, transition.spec.event())));
  }

  /** A region's own transition has its scope outside the parallel state, which surprises. */
  private static boolean restartsRegions(TransitionNode transition) {
    StateNode source = transition.state;
    StateNode target = transition.target;
    if (transition.isAny() || target == null) {
      return false;
    }
    return Stream.of(source, source.holder())
        .anyMatch(
            parallel ->
                parallel.parallel
                    && parallel.children.length > 1
                    && parallel != target
                    && parallel.contains(target));
  }
}
