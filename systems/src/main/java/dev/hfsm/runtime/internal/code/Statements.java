package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.Overrides;
import dev.hfsm.table.internal.BoolValues;
import dev.hfsm.table.internal.EntityValues;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;
import dev.hfsm.table.internal.Values;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles the actions of one place. */
final class Statements {
  private final Expressions values;
  private final Crowd crowd;
  private final Table table;

  Statements(Expressions values) {
    this.values = values;
    this.crowd = values.crowd;
    this.table = values.table;
  }

  Step[] compile(List<Statement> statements) {
    return statements.stream().map(this::compile).toArray(Step[]::new);
  }

  Step compile(Statement statement) {
    if (statement instanceof Statement.Assign assign) {
      return assign(table.values[assign.variable()], assign.value());
    }
    if (statement instanceof Statement.Call call) {
      return call(call.invocation());
    }
    if (statement instanceof Statement.SetTrigger set) {
      return ((TriggerValues) table.values[set.variable()])::set;
    }
    if (statement instanceof Statement.Send send) {
      Real payload = values.real(send.payload());
      Real delay = values.real(send.delay());
      return row -> crowd.eventQueue.send(row, send.event(), payload.of(row), delay.of(row), null);
    }
    if (statement instanceof Statement.Raise raise) {
      Real payload = values.real(raise.payload());
      return row -> crowd.deferred.raise(row, raise.event(), payload.of(row), null);
    }
    if (statement instanceof Statement.Cancel cancel) {
      return row -> crowd.eventQueue.cancel(row, cancel.event());
    }
    if (statement instanceof Statement.SwitchLabel label) {
      return row -> crowd.changes.switchLabel(row, values.place.state(), label.label());
    }
    if (statement instanceof Statement.Order order) {
      return order(order.command(), table.chart.stateOrNull(order.state()), order.label());
    }
    return row -> crowd.delivery.consumed.add(row);
  }

  private Step order(Command command, @Nullable StateNode named, int label) {
    if (command.isDesignation()) {
      StateNode state = Objects.requireNonNull(named);
      return row -> crowd.requests.designate(row, command, state);
    }
    if (command == Command.PUSH_QUEUED) {
      StateNode state = Objects.requireNonNull(named);
      return row -> crowd.deferred.queuePush(row, state, label, null);
    }
    return row ->
        crowd.deferred.request(
            row, command, named != null ? named : crowd.context.state(), label, null);
  }

  private Step assign(Values variable, Expr expr) {
    if (variable instanceof FloatValues floats) {
      Real value = values.real(expr);
      return row -> floats.set(row, value.of(row));
    }
    if (variable instanceof IntValues ints) {
      Whole value = values.whole(expr);
      return row -> ints.set(row, value.of(row));
    }
    if (variable instanceof EntityValues entities) {
      Whole value = values.whole(expr);
      return row -> entities.set(row, value.of(row));
    }
    if (variable instanceof BoolValues bools) {
      Check value = values.check(expr);
      return row -> bools.set(row, value.holds(row));
    }
    IntFunction<@Nullable Object> value = values.boxed(expr);
    return row -> variable.setBoxed(row, value.apply(row));
  }

  private Step call(Invocation invocation) {
    Binding binding = crowd.binding(invocation.name());
    ArgumentList arguments = ArgumentList.of(invocation, values);
    if (binding instanceof Binding.OfBatchAction batch) {
      return new GameBatchAction(crowd, batch.action(), arguments);
    }
    Action action =
        binding instanceof Binding.OfStub stub
            ? agent -> stub.stub().run(agent.entity(), invocation.name(), arguments.boxed())
            : ((Binding.OfAction) binding).action();
    return new GameAction(crowd.context, crowd.agent, action, arguments);
  }

  /** Returns the calls of one method on those of the state's behaviours that override it. */
  Stream<Step> behaviors(String method, Function<Behavior, Action> call) {
    return values.place.state().spec.behaviors().stream()
        .<Step>mapMulti(
            (invocation, steps) -> {
              if (crowd.binding(invocation.name()) instanceof Binding.OfBehavior bound) {
                Behavior behavior = crowd.engine.behavior(bound.type());
                if (Overrides.has(behavior, Behavior.class, method)) {
                  steps.accept(
                      new GameAction(
                          crowd.context,
                          crowd.agent,
                          call.apply(behavior),
                          ArgumentList.of(invocation, values)));
                }
              }
            });
  }
}
