package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Compiles the actions of one place. */
final class Statements implements Statement.Visitor<Op> {
  private final Usage usage;
  private final StateNode state;
  private final Expressions values;

  Statements(Usage usage, Place place) {
    this.usage = usage;
    this.state = place.state();
    values = new Expressions(usage, place);
  }

  Op[] compile(List<Statement> statements) {
    Op[] ops = statements.isEmpty() ? Op.NONE : new Op[statements.size()];
    Arrays.setAll(ops, position -> statements.get(position).accept(this));
    return ops;
  }

  /** Returns some actions, and then the calls of the state's behaviours that have a method. */
  Op[] withBehaviors(List<Statement> statements, String method) {
    if (state.spec.behaviors().isEmpty()) {
      return compile(statements);
    }
    return Stream.concat(
            Arrays.stream(compile(statements)),
            state.spec.behaviors().stream()
                .filter(behavior -> usage.overrides(behavior, method))
                .map(behavior -> Op.of(Op.Kind.CALL, 0, values.site(behavior, method))))
        .toArray(Op[]::new);
  }

  @Override
  public Op visit(Statement.Assign statement) {
    int variable = statement.variable();
    Expr value = statement.value();
    return switch (usage.chart.variables[variable].spec.type()) {
      case FLOAT -> Op.of(Op.Kind.SET_FLOAT, variable, values.term(value));
      case INT, ENTITY -> Op.of(Op.Kind.SET_WHOLE, variable, values.term(value));
      case BOOL, TRIGGER -> Op.of(Op.Kind.SET_FLAG, variable, values.test(value));
      case STRING, OBJECT -> Op.of(Op.Kind.SET_OBJECT, variable, values.term(value));
    };
  }

  @Override
  public Op visit(Statement.Call statement) {
    return Op.of(Op.Kind.CALL, 0, values.site(statement.invocation(), ""));
  }

  @Override
  public Op visit(Statement.SetTrigger statement) {
    return Op.of(Op.Kind.SET_TRIGGER, statement.variable());
  }

  @Override
  public Op visit(Statement.Send statement) {
    return Op.of(
        Op.Kind.SEND,
        statement.event(),
        values.term(statement.payload()),
        values.term(statement.delay()));
  }

  @Override
  public Op visit(Statement.Raise statement) {
    return Op.of(Op.Kind.RAISE, statement.event(), values.term(statement.payload()));
  }

  @Override
  public Op visit(Statement.Cancel statement) {
    return Op.of(Op.Kind.CANCEL, statement.event());
  }

  @Override
  public Op visit(Statement.Consume statement) {
    return Op.of(Op.Kind.CONSUME, 0);
  }

  @Override
  public Op visit(Statement.Conclude statement) {
    return Op.of(statement.success() ? Op.Kind.SUCCEED : Op.Kind.FAIL, 0);
  }

  @Override
  public Op visit(Statement.If statement) {
    return Op.branch(
        values.test(statement.condition()),
        compile(statement.then()),
        compile(statement.otherwise()));
  }

  @Override
  public Op visit(Statement.Order statement) {
    return Op.order(statement.command(), statement.state(), statement.label());
  }

  @Override
  public Op visit(Statement.SwitchLabel statement) {
    return Op.switchLabel(state.index, statement.label());
  }

  @Override
  public Op visit(Statement.Wait statement) {
    return Op.of(Op.Kind.WAIT, 0, values.term(statement.seconds()));
  }

  @Override
  public Op visit(Statement.WaitUntil statement) {
    return Op.of(Op.Kind.WAIT_UNTIL, 0, values.test(statement.condition()));
  }
}
