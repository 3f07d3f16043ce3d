package dev.hfsm.internal.syntax;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.ValueType;
import java.util.List;
import java.util.stream.Collectors;

/** Writes expressions, with no more brackets than they need. */
record ExpressionPrinter(ChartModel chart) implements Expr.Visitor<ExpressionPrinter.Printed> {
  /** Text, and how tightly its outermost operator binds. */
  record Printed(String text, int level) {
    String within(int weakest) {
      return level < weakest ? "(" + text + ")" : text;
    }
  }

  String print(Expr expr) {
    return expr.accept(this).text();
  }

  String call(String name, List<Expr> arguments) {
    return arguments.stream().map(this::print).collect(Collectors.joining(", ", name + "(", ")"));
  }

  private Printed call(String name, Expr expr) {
    return atom(call(name, expr.operands()));
  }

  /** Gives the name alone if no other state has it. */
  String state(int index) {
    StateNode state = chart.states[index];
    return chart.paths.isUnique(state.name()) ? state.name() : state.path();
  }

  String variable(int index) {
    return chart.variables[index].spec.name();
  }

  @Override
  public Printed visit(Expr.Constant constant) {
    Object value = constant.value();
    if (value instanceof String text) {
      return atom(text.contains("'") ? '"' + text + '"' : "'" + text + "'");
    }
    String written = value == null ? "none" : value.toString();
    return atom(written.endsWith(".0") ? written.substring(0, written.length() - 2) : written);
  }

  @Override
  public Printed visit(Expr.Read read) {
    return atom(variable(read.variable()));
  }

  @Override
  public Printed visit(Expr.Convert convert) {
    return convert.type() == ValueType.FLOAT
        ? convert.operand().accept(this)
        : call("int", convert);
  }

  @Override
  public Printed visit(Expr.Unary unary) {
    return switch (unary.operator()) {
      case NEGATE -> atom("-" + unary.operand().accept(this).within(Parser.PREFIX));
      case ABS -> call("abs", unary);
    };
  }

  @Override
  public Printed visit(Expr.Arithmetic arithmetic) {
    return switch (arithmetic.operator()) {
      case ADD -> infix("+", arithmetic);
      case SUBTRACT -> infix("-", arithmetic);
      case MULTIPLY -> infix("*", arithmetic);
      case DIVIDE -> infix("/", arithmetic);
      case REMAINDER -> infix("%", arithmetic);
      case MIN, MAX -> call(Words.of(arithmetic.operator()), arithmetic);
    };
  }

  @Override
  public Printed visit(Expr.Compare compare) {
    String sign =
        switch (compare.relation()) {
          case EQUAL -> "==";
          case NOT_EQUAL -> "!=";
          case LESS -> "<";
          case LESS_OR_EQUAL -> "<=";
          case GREATER -> ">";
          case GREATER_OR_EQUAL -> ">=";
        };
    return infix(sign, compare);
  }

  @Override
  public Printed visit(Expr.Not not) {
    return new Printed("not " + not.operand().accept(this).within(Parser.PREFIX), Parser.NOT);
  }

  @Override
  public Printed visit(Expr.And and) {
    return infix("and", and);
  }

  @Override
  public Printed visit(Expr.Or or) {
    return infix("or", or);
  }

  @Override
  public Printed visit(Expr.After after) {
    return call("after", after);
  }

  @Override
  public Printed visit(Expr.Updates updates) {
    return call(updates.physics() ? "physicsUpdates" : "updates", updates);
  }

  @Override
  public Printed visit(Expr.Finished finished) {
    return atom("finished()");
  }

  @Override
  public Printed visit(Expr.Exited exited) {
    return atom("exited()");
  }

  @Override
  public Printed visit(Expr.Outcome outcome) {
    return atom(outcome.success() ? "succeeded()" : "failed()");
  }

  @Override
  public Printed visit(Expr.Reached reached) {
    return atom("reached(" + state(reached.state()) + ")");
  }

  @Override
  public Printed visit(Expr.AnimationFinished finished) {
    return atom("animationFinished()");
  }

  @Override
  public Printed visit(Expr.In in) {
    return atom("in(" + state(in.state()) + ")");
  }

  @Override
  public Printed visit(Expr.Payload payload) {
    return atom("payload()");
  }

  @Override
  public Printed visit(Expr.Since since) {
    return atom("since(" + state(since.state()) + ")");
  }

  @Override
  public Printed visit(Expr.Draw draw) {
    return call("random", draw);
  }

  @Override
  public Printed visit(Expr.Call call) {
    return call(call.invocation().word(), call);
  }

  private Printed infix(String sign, Expr expr) {
    int level = Parser.level(sign);
    String left = expr.operands().get(0).accept(this).within(level);
    String right = expr.operands().get(1).accept(this).within(level + 1);
    return new Printed(left + " " + sign + " " + right, level);
  }

  private static Printed atom(String text) {
    return new Printed(text, Parser.PREFIX);
  }
}
