package dev.hfsm.internal.lint;

import dev.hfsm.chart.StateType;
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
      Stream.of(spec.weight(), spec.leaveWhen()).filter(Objects::nonNull).forEach(this::note);
      spec.behaviors().forEach(behavior -> behavior.arguments().forEach(this::note));
      statements(state).forEach(statement -> note(statement, machine.chart));
    }
    for (TransitionNode transition : machine.chart.transitions) {
      note(transition.spec.when());
      if (transition.spec.event() != ChartSpec.NONE) {
        want(transition.spec.event(), transition.spec.actions(), Stream.of(transition.spec.when()));
      }
    }
  }

  private void want(int event, List<Statement> actions, Stream<Expr> conditions) {
    wantedEvents.set(event);
    if ((hasGame && actions.stream().anyMatch(Statement.Call.class::isInstance))
        || Stream.concat(conditions, actions.stream().flatMap(each -> each.operands().stream()))
            .flatMap(Expr::parts)
            .anyMatch(
                part -> part instanceof Expr.Payload || (hasGame && part instanceof Expr.Call))) {
      payloads.set(event);
    }
  }

  boolean mayReadPayload(int event) {
    return hasBehavior || payloads.get(event);
  }

  /** Returns all actions and steps of a state, with those of its transitions. */
  static Stream<Statement> statements(StateNode state) {
    StateSpec spec = state.spec;
    return Stream.of(
            spec.hooks().values().stream(),
            spec.handlers().values().stream(),
            spec.labels().stream().map(LabelSpec::steps),
            transitions(state).map(transition -> transition.spec.actions()))
        .flatMap(lists -> lists)
        .flatMap(List::stream);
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
    statement.operands().forEach(this::note);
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
