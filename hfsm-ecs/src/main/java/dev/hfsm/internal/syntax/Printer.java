package dev.hfsm.internal.syntax;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a chart's checked expressions and actions as a file would have them. */
public final class Printer {
  private final ChartModel chart;
  private final ExpressionPrinter expressions;

  public Printer(ChartModel chart) {
    this.chart = chart;
    expressions = new ExpressionPrinter(chart);
  }

  public String print(Expr expr) {
    return expressions.print(expr);
  }

  /** Prints an action or step of a state, which tells the names of its labels. */
  public String print(Statement statement, StateNode holder) {
    return statement.accept(new Actions(holder));
  }

  public String print(Invocation invocation) {
    return expressions.call(invocation.word(), invocation.arguments());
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
    return expressions.state(order.state())
        + (order.label() == ChartSpec.NONE ? "" : ", " + labels.get(order.label()).name());
  }

  private final class Actions implements Statement.Visitor<String> {
    private final StateNode holder;

    Actions(StateNode holder) {
      this.holder = holder;
    }

    @Override
    public String visit(Statement.Assign assign) {
      return expressions.variable(assign.variable()) + " = " + print(assign.value());
    }

    @Override
    public String visit(Statement.Call call) {
      return print(call.invocation());
    }

    @Override
    public String visit(Statement.SetTrigger set) {
      return "trigger(" + expressions.variable(set.variable()) + ")";
    }

    @Override
    public String visit(Statement.Send send) {
      return signal("send", send.event(), send.operands());
    }

    @Override
    public String visit(Statement.Raise raise) {
      return signal("raise", raise.event(), raise.operands());
    }

    @Override
    public String visit(Statement.Cancel cancel) {
      return signal("cancel", cancel.event(), List.of());
    }

    @Override
    public String visit(Statement.Consume consume) {
      return "consume()";
    }

    @Override
    public String visit(Statement.Conclude conclude) {
      return conclude.success() ? "succeed()" : "fail()";
    }

    @Override
    public String visit(Statement.If conditional) {
      return "{if: "
          + print(conditional.condition())
          + ", then: "
          + list(conditional.then())
          + (conditional.otherwise().isEmpty() ? "" : ", else: " + list(conditional.otherwise()))
          + "}";
    }

    @Override
    public String visit(Statement.Order order) {
      return order.command().word() + "(" + target(order) + ")";
    }

    @Override
    public String visit(Statement.SwitchLabel label) {
      return "label(" + holder.spec.labels().get(label.label()).name() + ")";
    }

    @Override
    public String visit(Statement.Wait wait) {
      return expressions.call("wait", wait.operands());
    }

    @Override
    public String visit(Statement.WaitUntil wait) {
      return expressions.call("waitUntil", wait.operands());
    }

    private String list(List<Statement> actions) {
      String all =
          actions.stream().map(each -> each.accept(this)).collect(Collectors.joining(", "));
      return actions.size() == 1 ? all : "[" + all + "]";
    }
  }
}
