package dev.hfsm.internal.lint;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.internal.check.Actions;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.syntax.Syntax;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is valid here, but was likely meant as it works in another tool. */
final class Habits {
  /** Waits in milliseconds are mostly multiples of this, and 300, 600 or 3600 seconds are not. */
  private static final int ROUND_MILLISECONDS = 250;

  private static final Set<String> REQUESTS =
      Stream.of(Command.values())
          .filter(command -> !command.isDesignation() && command != Command.PUSH_QUEUED)
          .map(Command::word)
          .collect(Collectors.toUnmodifiableSet());

  private final ChartModel chart;
  private final Usage usage;

  Habits(ChartModel chart, Usage usage) {
    this.chart = chart;
    this.usage = usage;
  }

  void check(WrittenCall call, Problems problems) {
    List<Syntax> arguments = call.syntax().arguments();
    switch (call.isBuiltIn() ? call.name() : "") {
      case "after", "wait" -> milliseconds(call, arguments.get(arguments.size() - 1), problems);
      case "send" -> {
        if (arguments.size() == 2) {
          payloadAsDelay(call, problems);
        } else if (arguments.size() == 3) {
          milliseconds(call, arguments.get(2), problems);
        }
      }
      default -> {}
    }
  }

  private static void milliseconds(WrittenCall call, Syntax time, Problems problems) {
    double seconds = literal(time);
    if (seconds > 0 && seconds % ROUND_MILLISECONDS == 0) {
      problems.note(
          call.place(),
          "times are in seconds, so this waits for "
              + Math.round(seconds / 60)
              + " minutes. If milliseconds were meant, write "
              + BigDecimal.valueOf(seconds / 1000).stripTrailingZeros().toPlainString()
              + ".");
    }
  }

  private void payloadAsDelay(WrittenCall call, Problems problems) {
    String event = call.syntax().word(0);
    if (literal(call.syntax().arguments().get(1)) > 0
        && !usage.mayReadPayload(chart.indexOf(new Event(event)))) {
      problems.note(
          call.place(),
          String.format(
              "this number is the payload, and nothing reads payload() on '%s', which comes in the next frame. For a delay, write send(%s, 0, %s).",
              event, event, call.syntax().texts().get(1)));
    }
  }

  /** Gives 0 for all but a number. */
  private static double literal(Syntax syntax) {
    return syntax instanceof Syntax.Literal literal && literal.value() instanceof Number number
        ? number.doubleValue()
        : 0;
  }

  /** Looks at the conditions of a state that belong to no transition. */
  void conditions(StateNode state, StateDef def, Problems problems) {
    if (def.leaveWhen != null) {
      asksForExitState(state.spec.leaveWhen(), def.leaveWhen.place(), problems);
    }
    if (def.succeedWhen != null) {
      asksForExitState(state.spec.succeedWhen(), def.succeedWhen.place(), problems);
    }
    if (def.failWhen != null) {
      asksForExitState(state.spec.failWhen(), def.failWhen.place(), problems);
    }
    for (LabelSpec label : state.spec.labels()) {
      List<Code> written = Objects.requireNonNull(def.labels.get(label.name())).code();
      for (int step = 0; step < written.size(); step++) {
        if (label.steps().get(step) instanceof Statement.WaitUntil wait) {
          asksForExitState(wait.condition(), written.get(step).place(), problems);
        }
      }
    }
  }

  /** Returns whether it warned that a condition tests an exit state with {@code in}. */
  boolean asksForExitState(@Nullable Expr condition, Place place, Problems problems) {
    for (Expr part : condition == null ? List.<Expr>of() : condition.parts().toList()) {
      if (part instanceof Expr.In in && usage.alwaysExits(chart.states[in.state()])) {
        String name = chart.states[in.state()].name();
        problems.warning(
            place,
            String.format(
                "in(%s) never holds here, because an exit state is exited at once. Write reached(%s).",
                name, name));
        return true;
      }
    }
    return false;
  }

  static void secondRequests(StateDef state, Problems problems) {
    WrittenCall.actionLists(state).forEach(actions -> secondRequest(actions, false, problems));
  }

  /** Warns of the first request that surely follows another, in a list and in each branch. */
  private static void secondRequest(List<Code> actions, boolean followsOne, Problems problems) {
    boolean requested = followsOne;
    for (Code action : actions) {
      if (action instanceof Code.If branches) {
        secondRequest(branches.then(), requested, problems);
        secondRequest(branches.otherwise(), requested, problems);
      } else if (WrittenCall.in(action, Actions.NAMES)
          .anyMatch(call -> call.isBuiltIn() && REQUESTS.contains(call.name()))) {
        if (requested) {
          problems.warning(
              action.place(),
              "this second request never runs: an entity holds one until the step is complete, and further ones are refused. Remove one, or make them the steps of a label.");
          return;
        }
        requested = true;
      }
    }
  }
}
