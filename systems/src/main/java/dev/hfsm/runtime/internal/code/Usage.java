package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionSpec;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a chart's expressions ask of its states, so that nothing else is kept up for them. */
final class Usage {
  final Route.Planner routes;
  final Set<StateNode> countUpdates = new HashSet<>();
  final Set<StateNode> countPhysicsUpdates = new HashSet<>();
  final Set<StateNode> drawLuck = new HashSet<>();
  final Set<StateNode> stampExit = new HashSet<>();

  /** The states that call the game in every polled pass, so that their rows never sleep. */
  final Set<StateNode> restless = new HashSet<>();

  /** The game's functions that one pass may call more than once for an entity. */
  private final Set<String> repeated = new HashSet<>();

  private final Map<String, StateNode> lastCaller = new HashMap<>();

  Usage(ChartModel chart) {
    routes = new Route.Planner(chart);
    for (StateNode state : chart.states) {
      expressionsOf(state).flatMap(Expr::parts).forEach(part -> note(part, List.of(state), chart));
      List<StateNode> children = List.of(state.children);
      expressionsOf(state.spec.any())
          .flatMap(Expr::parts)
          .forEach(part -> note(part, children, chart));
      Stream.concat(state.spec.transitions().stream(), state.spec.any().stream())
          .forEach(transition -> noteCalls(transition.when(), state, transition.carry()));
      if (!isRestless(state)
          && Stream.concat(state.spec.transitions().stream(), state.spec.any().stream())
              .anyMatch(Usage::alwaysCalls)) {
        restless.add(state);
      }
      if (state.spec.leaveWhen() != null) {
        noteCalls(state.spec.leaveWhen(), state, true);
      }
    }
  }

  static boolean isRandomWait(Expr expr) {
    return expr instanceof Expr.After after && after.max() != null;
  }

  /** Equal expressions at two places are not the same one. */
  @SuppressWarnings("ReferenceEquality")
  static boolean isSame(Expr a, Expr b) {
    return a == b;
  }

  boolean isRepeated(String function) {
    return repeated.contains(function);
  }

  /** Returns whether a state or one of its ancestors is restless. */
  boolean isRestless(StateNode state) {
    return Arrays.stream(state.lineage).anyMatch(restless::contains);
  }

  private static boolean alwaysCalls(TransitionSpec transition) {
    Expr first = transition.when();
    while (!(first instanceof Expr.Call) && !first.operands().isEmpty()) {
      first = first.operands().get(0);
    }
    return first instanceof Expr.Call
        && transition.event() == ChartSpec.NONE
        && transition.every() == 0;
  }

  private static Stream<Expr> expressionsOf(StateNode state) {
    StateSpec spec = state.spec;
    Stream<List<Statement>> actions =
        Stream.of(
                spec.hooks().values().stream(),
                spec.handlers().values().stream(),
                spec.labels().stream().map(LabelSpec::steps))
            .flatMap(Function.identity());
    return Stream.of(
            operands(actions),
            expressionsOf(spec.transitions()),
            spec.behaviors().stream().flatMap(behavior -> behavior.arguments().stream()),
            Stream.ofNullable(spec.leaveWhen()),
            Arrays.stream(state.children).flatMap(child -> Stream.ofNullable(child.spec.weight())))
        .flatMap(Function.identity());
  }

  private static Stream<Expr> expressionsOf(List<TransitionSpec> transitions) {
    return Stream.concat(
        transitions.stream().map(TransitionSpec::when),
        operands(transitions.stream().map(TransitionSpec::actions)));
  }

  private static Stream<Expr> operands(Stream<List<Statement>> actions) {
    return actions.flatMap(List::stream).flatMap(statement -> statement.operands().stream());
  }

  private void note(Expr part, List<StateNode> subjects, ChartModel chart) {
    if (part instanceof Expr.Updates updates) {
      (updates.physics() ? countPhysicsUpdates : countUpdates).addAll(subjects);
    } else if (part instanceof Expr.Since since) {
      stampExit.add(chart.states[since.state()]);
    } else if (isRandomWait(part)) {
      drawLuck.addAll(subjects);
    }
  }

  /** States come in document order, so only the last caller can be an ancestor of this one. */
  private void noteCalls(Expr condition, StateNode state, boolean evaluatedAgain) {
    condition
        .parts()
        .forEach(
            part -> {
              if (part instanceof Expr.Call call) {
                StateNode last = lastCaller.put(call.invocation().name(), state);
                if (evaluatedAgain
                    || (last != null
                        && (last.contains(state) || (last.inParallel && state.inParallel)))) {
                  repeated.add(call.invocation().name());
                }
              }
            });
  }
}
