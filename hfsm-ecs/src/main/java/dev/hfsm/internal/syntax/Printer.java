package dev.hfsm.internal.syntax;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a chart's checked expressions and actions as a file would have them. */
public final class Printer {
  private final ChartModel chart;

  public Printer(ChartModel chart) {
    this.chart = chart;
  }

  public String print(Expr expr) {
    return print(expr, Parser.OR);
  }

  /** Prints an action or step of a state, which tells the names of its labels. */
  public String print(Statement statement, StateNode holder) {
    if (statement instanceof Statement.Assign assign) {
      return variable(assign.variable()) + " = " + print(assign.value());
    } else if (statement instanceof Statement.Call call) {
      return print(call.invocation());
    } else if (statement instanceof Statement.SetTrigger set) {
      return "trigger(" + variable(set.variable()) + ")";
    } else if (statement instanceof Statement.Send send) {
      return signal("send", send.event(), send.operands());
    } else if (statement instanceof Statement.Raise raise) {
      return signal("raise", raise.event(), raise.operands());
    } else if (statement instanceof Statement.Cancel cancel) {
      return signal("cancel", cancel.event(), List.of());
    } else if (statement instanceof Statement.Order order) {
      return order.command().word() + "(" + target(order) + ")";
    } else if (statement instanceof Statement.SwitchLabel label) {
      return "label(" + holder.spec.labels().get(label.label()).name() + ")";
    } else if (statement instanceof Statement.Consume) {
      return "consume()";
    }
    return call(statement instanceof Statement.Wait ? "wait" : "waitUntil", statement.operands());
  }

  public String print(Invocation invocation) {
    return call(invocation.name(), invocation.arguments());
  }

  private String print(Expr expr, int weakest) {
    String sign = sign(expr);
    if (sign != null) {
      int level = Parser.level(sign);
      List<Expr> both = expr.operands();
      return wrap(
          print(both.get(0), level) + " " + sign + " " + print(both.get(1), level + 1),
          level < weakest);
    } else if (expr instanceof Expr.Constant constant) {
      return constant(constant.value());
    } else if (expr instanceof Expr.Read read) {
      return variable(read.variable());
    } else if (expr instanceof Expr.Convert convert && convert.type() == ValueType.FLOAT) {
      return print(convert.operand(), weakest);
    } else if (expr instanceof Expr.Unary unary && unary.operator() == Expr.UnaryOperator.NEGATE) {
      return "-" + print(unary.operand(), Parser.PREFIX);
    } else if (expr instanceof Expr.Not not) {
      return wrap("not " + print(not.operand(), Parser.PREFIX), Parser.NOT < weakest);
    } else if (expr instanceof Expr.In in) {
      return "in(" + state(in.state()) + ")";
    } else if (expr instanceof Expr.Since since) {
      return "since(" + state(since.state()) + ")";
    }
    return call(function(expr), expr.operands());
  }

  private static @Nullable String sign(Expr expr) {
    if (expr instanceof Expr.Arithmetic arithmetic) {
      return switch (arithmetic.operator()) {
        case ADD -> "+";
        case SUBTRACT -> "-";
        case MULTIPLY -> "*";
        case DIVIDE -> "/";
        case REMAINDER -> "%";
        case MIN, MAX -> null;
      };
    } else if (expr instanceof Expr.Compare compare) {
      return switch (compare.relation()) {
        case EQUAL -> "==";
        case NOT_EQUAL -> "!=";
        case LESS -> "<";
        case LESS_OR_EQUAL -> "<=";
        case GREATER -> ">";
        case GREATER_OR_EQUAL -> ">=";
      };
    }
    return expr instanceof Expr.And ? "and" : expr instanceof Expr.Or ? "or" : null;
  }

  private static String function(Expr expr) {
    if (expr instanceof Expr.Call call) {
      return call.invocation().name();
    } else if (expr instanceof Expr.Arithmetic arithmetic) {
      return Words.of(arithmetic.operator());
    } else if (expr instanceof Expr.Updates updates) {
      return updates.physics() ? "physicsUpdates" : "updates";
    } else if (expr instanceof Expr.Convert) {
      return "int";
    } else if (expr instanceof Expr.Unary) {
      return "abs";
    } else if (expr instanceof Expr.After) {
      return "after";
    } else if (expr instanceof Expr.Draw) {
      return "random";
    } else if (expr instanceof Expr.Finished) {
      return "finished";
    } else if (expr instanceof Expr.Exited) {
      return "exited";
    }
    return expr instanceof Expr.Payload ? "payload" : "animationFinished";
  }

  private static String constant(@Nullable Object value) {
    if (value instanceof String text) {
      return text.contains("'") ? '"' + text + '"' : "'" + text + "'";
    }
    String written = value == null ? "none" : value.toString();
    return written.endsWith(".0") ? written.substring(0, written.length() - 2) : written;
  }

  /** Leaves out a payload and a delay of 0 at the end. */
  private String signal(String name, int event, List<Expr> numbers) {
    List<String> arguments = new ArrayList<>(List.of(chart.spec.events().get(event)));
    numbers.forEach(number -> arguments.add(print(number)));
    while (arguments.size() > 1 && arguments.get(arguments.size() - 1).equals("0")) {
      arguments.remove(arguments.size() - 1);
    }
    return name + "(" + String.join(", ", arguments) + ")";
  }

  private String target(Statement.Order order) {
    if (order.state() == ChartSpec.NONE) {
      return "";
    }
    List<LabelSpec> labels = chart.states[order.state()].spec.labels();
    return state(order.state())
        + (order.label() == ChartSpec.NONE ? "" : ", " + labels.get(order.label()).name());
  }

  /** Gives the name alone if no other state has it. */
  private String state(int index) {
    StateNode state = chart.states[index];
    return chart.paths.isUnique(state.name()) ? state.name() : state.path();
  }

  private String variable(int index) {
    return chart.variables[index].spec.name();
  }

  private String call(String name, List<Expr> arguments) {
    return arguments.stream().map(this::print).collect(Collectors.joining(", ", name + "(", ")"));
  }

  private static String wrap(String text, boolean needed) {
    return needed ? "(" + text + ")" : text;
  }
}
