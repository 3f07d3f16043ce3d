package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.syntax.Syntax;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.internal.Binding;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Matches calls of the game's code to what their bindings take and give. */
final class GameCalls {
  private GameCalls() {}

  static Expr value(Syntax.Call call, ValueType hint, Scope scope) {
    Binding binding = binding(call, "condition or measure", Functions.NAMES, scope);
    boolean bool =
        binding instanceof Binding.OfCondition || binding instanceof Binding.OfBatchCondition;
    if (binding instanceof Binding.OfStub) {
      bool = hint == ValueType.BOOL;
    } else if (!bool && !(binding instanceof Binding.OfMeasure)) {
      throw misused(call, binding, "condition or measure", scope);
    }
    return new Expr.Call(bool ? ValueType.BOOL : ValueType.FLOAT, invoke(call, binding, scope));
  }

  static Statement action(Syntax.Call call, Scope scope) {
    Binding binding = binding(call, "action", Actions.NAMES, scope);
    if (!(binding instanceof Binding.OfAction
        || binding instanceof Binding.OfBatchAction
        || binding instanceof Binding.OfStub)) {
      throw misused(call, binding, "action", scope);
    }
    return new Statement.Call(invoke(call, binding, scope));
  }

  static Invocation behavior(Syntax syntax, Scope scope) {
    Syntax written =
        syntax instanceof Syntax.Name name
            ? new Syntax.Call(name.name(), List.of(), List.of(), false, name.offset())
            : syntax;
    if (!(written instanceof Syntax.Call call)) {
      throw scope.fail(
          syntax.offset(),
          "this is not a behaviour. Write its name, with arguments if it takes any: gravity(9.8).");
    }
    Binding binding = binding(call, "behavior", List.of(), scope);
    if (!(binding instanceof Binding.OfBehavior || binding instanceof Binding.OfStub)) {
      throw misused(call, binding, "behavior", scope);
    }
    return invoke(call, binding, scope);
  }

  private static Binding binding(
      Syntax.Call call, String wanted, List<String> builtIns, Scope scope) {
    String name = call.name();
    Origin.Bound bound = scope.bound(name);
    if (bound != null) {
      return bound.binding();
    }
    if (!builtIns.isEmpty() && Actions.NAMES.contains(name)) {
      throw scope.fail(
          call.offset(),
          "'" + name + "' is a built-in action and gives no value. Move it to a hook or to 'do'.");
    } else if (!builtIns.isEmpty() && Functions.NAMES.contains(name)) {
      throw scope.fail(
          call.offset(),
          "'"
              + name
              + "' is a built-in that gives a value and does nothing. Use it in a condition or an assignment.");
    }
    Binding stub = scope.symbols().stub;
    if (stub != null) {
      return stub;
    }
    List<String> known = new ArrayList<>(new TreeSet<>(scope.source().origin().bindings.keySet()));
    known.addAll(builtIns);
    String nearest = Names.nearest(name, known);
    throw scope.fail(
        call.offset(),
        Problems.quote(name)
            + " is not bound. "
            + (nearest == null ? "" : "Did you mean '" + nearest + "'? ")
            + "Bind it with the builder's "
            + wanted
            + " method.");
  }

  private static Scope.Abandoned misused(
      Syntax.Call call, Binding binding, String wanted, Scope scope) {
    String kind =
        binding instanceof Binding.OfBehavior
            ? "a behaviour"
            : binding instanceof Binding.OfMeasure
                ? "a measure"
                : binding instanceof Binding.OfAction || binding instanceof Binding.OfBatchAction
                    ? "an action"
                    : "a condition";
    return scope.fail(
        call.offset(),
        Problems.quote(call.name())
            + " is bound as "
            + kind
            + ", which cannot stand here. Bind it with the builder's "
            + wanted
            + " method, or move it.");
  }

  private static Invocation invoke(Syntax.Call call, Binding binding, Scope scope) {
    Origin.Bound bound = scope.bound(call.name());
    List<Syntax> given = call.arguments();
    List<Expr> arguments;
    if (bound == null) {
      arguments = Scope.each(given.size(), i -> stubArgument(given.get(i), scope));
    } else {
      List<Parameter> parameters = bound.parameters();
      if (given.size() != parameters.size()) {
        throw scope.wrongArity(
            call,
            parameters.stream().map(Words::of).collect(Collectors.joining(", ")),
            ", or bind it " + parametersFor(given, scope));
      }
      boolean batch =
          binding instanceof Binding.OfBatchAction || binding instanceof Binding.OfBatchCondition;
      arguments =
          Scope.each(
              given.size(),
              i -> {
                Expr argument = argument(given.get(i), parameters.get(i), scope);
                return batch ? constant(argument, given.get(i), scope) : argument;
              });
    }
    return new Invocation(
        scope.symbols().use(call.name(), scope.source().origin(), binding), arguments);
  }

  private static String parametersFor(List<Syntax> given, Scope scope) {
    return given.isEmpty()
        ? "without a Parameter"
        : given.stream()
            .limit(12)
            .map(syntax -> "Parameter." + likelyType(syntax, scope).name())
            .collect(Collectors.joining(", ", "with ", given.size() > 12 ? " and so on" : ""));
  }

  private static ValueType likelyType(Syntax syntax, Scope scope) {
    try {
      return stubArgument(syntax, scope.muted()).type();
    } catch (Scope.Abandoned wrong) {
      return ValueType.FLOAT;
    }
  }

  private static Expr argument(Syntax syntax, Parameter parameter, Scope scope) {
    if (parameter != Parameter.STRING) {
      return Expressions.as(ValueType.valueOf(parameter.name()), syntax, scope);
    }
    Expr word = bareWord(syntax, scope);
    return word != null ? word : Expressions.as(ValueType.STRING, syntax, scope);
  }

  private static Expr stubArgument(Syntax syntax, Scope scope) {
    Expr word = bareWord(syntax, scope);
    Expr argument = word != null ? word : Expressions.infer(syntax, ValueType.FLOAT, scope);
    if (argument.type() == ValueType.OBJECT) {
      throw scope.fail(
          syntax.offset(),
          "an object cannot be an argument. Read it through its handle in the game's code.");
    }
    return argument;
  }

  private static @Nullable Expr bareWord(Syntax syntax, Scope scope) {
    return syntax instanceof Syntax.Name name && scope.find(name.name()) == null
        ? new Expr.Constant(ValueType.STRING, name.name())
        : null;
  }

  private static Expr constant(Expr argument, Syntax syntax, Scope scope) {
    Expr.Constant constant = Constants.fold(argument);
    if (constant == null) {
      throw scope.fail(
          syntax.offset(),
          "batch code serves many entities in one call, so its arguments must be constants. Read the variable in that code, or bind it per entity.");
    }
    return constant;
  }
}
