package dev.hfsm.editor.internal.edit;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionSpec;
import dev.hfsm.chart.internal.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds the game's code that a chart asks for a value. */
final class GameFunctions {
  private GameFunctions() {}

  /** Returns for each name, in order of first use, whether it is ever used as a number. */
  static Map<String, Boolean> of(ChartModel chart) {
    Map<String, Boolean> numeric = new LinkedHashMap<>();
    for (Expr part :
        chart.spec.states().stream()
            .flatMap(GameFunctions::expressions)
            .flatMap(Expr::parts)
            .toList()) {
      if (part instanceof Expr.Call call) {
        numeric.merge(call.invocation().word(), call.type() != ValueType.BOOL, Boolean::logicalOr);
      }
    }
    return numeric;
  }

  private static Stream<Expr> expressions(StateSpec state) {
    List<Expr> found = new ArrayList<>();
    List<Statement> statements = new ArrayList<>();
    for (TransitionSpec transition :
        Stream.concat(state.transitions().stream(), state.any().stream()).toList()) {
      found.add(transition.when());
      statements.addAll(transition.actions());
    }
    state.hooks().values().forEach(statements::addAll);
    state.handlers().values().forEach(statements::addAll);
    state.labels().forEach(label -> statements.addAll(label.steps()));
    statements.stream()
        .flatMap(Statement::parts)
        .forEach(statement -> found.addAll(statement.operands()));
    if (state.task() != null) {
      found.addAll(state.task().arguments());
    }
    state.behaviors().forEach(behavior -> found.addAll(behavior.arguments()));
    Stream.of(state.weight(), state.leaveWhen(), state.succeedWhen(), state.failWhen())
        .filter(Objects::nonNull)
        .forEach(found::add);
    return found.stream();
  }
}
