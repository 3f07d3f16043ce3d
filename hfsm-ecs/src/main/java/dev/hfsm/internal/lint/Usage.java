package dev.hfsm.internal.lint;

import dev.hfsm.chart.StateType;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a chart's code mentions anywhere. */
final class Usage {
  final BitSet read = new BitSet();
  final BitSet written = new BitSet();
  final BitSet wantedEvents = new BitSet();

  /** Whether real code is bound, which may use any handle. */
  final boolean hasGame;

  /** Whether some state has a behaviour, which gets every event. */
  boolean hasBehavior;

  /** States that have a {@code leaveWhen}. */
  final BitSet holding = new BitSet();

  /** States that a sibling blocks. */
  final BitSet blocked = new BitSet();

  /** Pairs of a state and an event that its handler consumes. */
  final Set<List<Integer>> consumed = new HashSet<>();

  /** Pairs of a state and an event that it defers. */
  private final Set<List<Integer>> deferred = new HashSet<>();

  /** Events whose handlers or transitions read the payload, or call code that may. */
  private final BitSet payloads = new BitSet();

  private final BitSet madeNormal = new BitSet();
  private final BitSet madeExit = new BitSet();

  /** The holders of FSMs in which {@code setOnlyExit} makes the other children normal. */
  private final BitSet redesignated = new BitSet();

  Usage(BoundMachine machine) {
    hasGame =
        machine.bindings.values().stream()
            .anyMatch(binding -> !(binding instanceof Binding.OfStub));
    for (StateNode state : machine.chart.states) {
      StateSpec spec = state.spec;
      hasBehavior |= !spec.behaviors().isEmpty();
      holding.set(state.index, spec.leaveWhen() != null);
      spec.blocks().forEach(blocked::set);
      spec.handlers()
          .forEach(
              (event, actions) -> {
                want(event, actions, Stream.empty());
                if (actions.contains(new Statement.Consume())) {
                  consumed.add(List.of(state.index, event));
                }
              });
      spec.defer().forEach(event -> deferred.add(List.of(state.index, event)));
      expressions(state).forEach(this::note);
      statements(state).forEach(statement -> note(statement, machine.chart));
    }
    for (TransitionNode transition : machine.chart.transitions) {
      expressions(transition).forEach(this::note);
      if (transition.spec.event() != ChartSpec.NONE) {
        want(transition.spec.event(), transition.spec.actions(), Stream.of(transition.spec.when()));
      }
    }
  }

  private void want(int event, List<Statement> actions, Stream<Expr> conditions) {
    wantedEvents.set(event);
    if ((hasGame && flat(actions).anyMatch(Statement.Call.class::isInstance))
        || Stream.concat(conditions, operands(flat(actions)))
            .flatMap(Expr::parts)
            .anyMatch(
                part -> part instanceof Expr.Payload || (hasGame && part instanceof Expr.Call))) {
      payloads.set(event);
    }
  }

  boolean mayReadPayload(int event) {
    return hasBehavior || payloads.get(event);
  }

  /** Returns the outermost state that defers an event and lies around a state or is it, or null. */
  @Nullable StateNode deferrer(StateNode state, int event) {
    return Stream.of(state.lineage)
        .filter(above -> deferred.contains(List.of(above.index, event)))
        .findFirst()
        .orElse(null);
  }

  /** Returns all actions and steps of a state, with those of its transitions. */
  static Stream<Statement> statements(StateNode state) {
    return Stream.concat(
        blocks(state), transitions(state).flatMap(transition -> flat(transition.spec.actions())));
  }

  /** Returns the actions and steps that a state calls while it is active or paused. */
  static Stream<Statement> whileEntered(StateNode state) {
    return Stream.concat(
        blocks(state),
        Stream.of(state.own)
            .filter(transition -> transition.kind() == Transition.Kind.PUSH)
            .flatMap(transition -> flat(transition.spec.actions())));
  }

  private static Stream<Statement> blocks(StateNode state) {
    StateSpec spec = state.spec;
    return Stream.of(
            spec.hooks().values().stream(),
            spec.handlers().values().stream(),
            spec.labels().stream().map(LabelSpec::steps))
        .flatMap(lists -> lists)
        .flatMap(Usage::flat);
  }

  /** Returns the actions of a list, and those inside each {@code if}. */
  static Stream<Statement> flat(List<Statement> actions) {
    return actions.stream().flatMap(Statement::parts);
  }

  /**
   * Returns the expressions that speak of a state: its children's weights, but not its any list.
   */
  static Stream<Expr> expressions(StateNode state) {
    StateSpec spec = state.spec;
    return Stream.of(
            Stream.of(spec.leaveWhen(), spec.succeedWhen(), spec.failWhen()),
            Stream.of(state.children).map(child -> child.spec.weight()),
            Stream.concat(spec.behaviors().stream(), Stream.of(spec.task()))
                .filter(Objects::nonNull)
                .flatMap(call -> call.arguments().stream()),
            operands(blocks(state)),
            Stream.of(state.own).flatMap(Usage::expressions))
        .flatMap(exprs -> exprs)
        .filter(Objects::nonNull);
  }

  static Stream<Expr> expressions(TransitionNode transition) {
    return Stream.concat(
        Stream.of(transition.spec.when()), operands(flat(transition.spec.actions())));
  }

  private static Stream<Expr> operands(Stream<Statement> statements) {
    return statements.flatMap(statement -> statement.operands().stream());
  }

  static Stream<Statement.Order> orders(Stream<Statement> statements) {
    return statements.filter(Statement.Order.class::isInstance).map(Statement.Order.class::cast);
  }

  static Stream<TransitionNode> transitions(StateNode state) {
    return Stream.concat(Stream.of(state.own), Stream.of(state.any));
  }

  /** Returns whether it is an exit state that no designation in the chart can make normal. */
  boolean alwaysExits(StateNode state) {
    return state.type() == StateType.EXIT
        && !madeNormal.get(state.index)
        && !redesignated.get(state.holder().index);
  }

  boolean mayExit(StateNode state) {
    return state.type() == StateType.EXIT || madeExit.get(state.index);
  }

  private void note(Expr expr) {
    if (expr instanceof Expr.Read variable) {
      read.set(variable.variable());
    }
    expr.operands().forEach(this::note);
  }

  private void note(Statement statement, ChartModel chart) {
    if (statement instanceof Statement.Assign assign) {
      written.set(assign.variable());
    } else if (statement instanceof Statement.Order order
        && order.command().isDesignation()
        && order.state() > 0) {
      boolean exit =
          order.command() == Command.SET_EXIT || order.command() == Command.SET_ONLY_EXIT;
      (exit ? madeExit : madeNormal).set(order.state());
      if (order.command() == Command.SET_ONLY_EXIT) {
        redesignated.set(chart.states[order.state()].holder().index);
      }
    }
  }
}
