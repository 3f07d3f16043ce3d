package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.internal.syntax.Syntax;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.internal.Binding;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Matches calls of the game's code to what their bindings take and give. */
final class GameCalls {
  private GameCalls() {}

  static Expr value(Syntax.Call call, ValueType hint, Scope scope) {
    Origin.Bound bound = scope.bound(call.name());
    boolean bool =
        bound == null ? hint == ValueType.BOOL : bound.word().kind() == Word.Kind.CONDITION;
    return new Expr.Call(
        bool ? ValueType.BOOL : ValueType.FLOAT,
        invoke(call, List.of(Word.Kind.CONDITION, Word.Kind.MEASURE), Functions.NAMES, scope));
  }

  static Statement action(Syntax.Call call, Scope scope) {
    return new Statement.Call(invoke(call, List.of(Word.Kind.ACTION), Actions.NAMES, scope));
  }

  /** Checks a behaviour or a task, which needs no brackets if it has no arguments. */
  static Invocation named(Syntax syntax, Word.Kind kind, Scope scope) {
    Syntax written =
        syntax instanceof Syntax.Name name
            ? new Syntax.Call(name.name(), List.of(), List.of(), false, name.offset())
            : syntax;
    if (!(written instanceof Syntax.Call call)) {
      throw scope.fail(
          syntax.offset(),
          "this is not "
              + kind.phrase
              + ". Write its name, with arguments if it takes any: "
              + (kind == Word.Kind.TASK ? "findPath(2)." : "gravity(9.8)."));
    }
    return invoke(call, List.of(kind), List.of(), scope);
  }

  private static Invocation invoke(
      Syntax.Call call, List<Word.Kind> wanted, List<String> builtIns, Scope scope) {
    Origin.Bound bound = scope.bound(call.name());
    if (bound == null && !builtIns.isEmpty()) {
      refuseBuiltIn(call, scope);
    }
    Origin origin = scope.source().origin();
    Binding binding =
        scope
            .symbols()
            .bindings
            .find(call.name(), origin, wanted, builtIns, why -> scope.fail(call.offset(), why));
    if (binding == null) {
      throw new Scope.Abandoned();
    }
    List<Syntax> given = call.arguments();
    List<Expr> arguments =
        bound == null
            ? Scope.each(given.size(), i -> stubArgument(given.get(i), scope))
            : arguments(call, bound, scope);
    return new Invocation(scope.symbols().bindings.use(call.name(), origin, binding), arguments);
  }

  private static void refuseBuiltIn(Syntax.Call call, Scope scope) {
    String name = call.name();
    if (Actions.NAMES.contains(name)) {
      throw scope.fail(
          call.offset(),
          "'" + name + "' is a built-in action and gives no value. Move it to a hook or to 'do'.");
    } else if (Functions.NAMES.contains(name)) {
      throw scope.fail(
          call.offset(),
          "'"
              + name
              + "' is a built-in that gives a value and does nothing. Use it in a condition or an assignment.");
    }
  }

  private static List<Expr> arguments(Syntax.Call call, Origin.Bound bound, Scope scope) {
    List<Syntax> given = call.arguments();
    List<Word.Argument> parameters = bound.word().parameters();
    if (given.size() != parameters.size()) {
      throw scope.wrongArity(
          call,
          parameters.stream().map(GameCalls::usage).collect(Collectors.joining(", ")),
          ", or bind it " + parametersFor(given, scope));
    }
    return Scope.each(
        given.size(),
        i -> {
          Word.Argument parameter = parameters.get(i);
          if (!parameter.choices().isEmpty()) {
            return choice(given.get(i), parameter.choices(), bound.binding(), scope);
          }
          Expr argument = argument(given.get(i), parameter.type(), scope);
          return bound.word().batch() ? constant(argument, given.get(i), scope) : argument;
        });
  }

  private static String usage(Word.Argument parameter) {
    return parameter.choices().isEmpty()
        ? Words.of(parameter.type())
        : parameter.choices().stream()
            .limit(4)
            .collect(Collectors.joining("|", "", parameter.choices().size() > 4 ? "|..." : ""));
  }

  /** The game's code gets the ordinal of an enum's constant, and a stub its name. */
  private static Expr choice(Syntax syntax, List<String> choices, Binding binding, Scope scope) {
    Expr word = bareWord(syntax, scope);
    Expr given = word != null ? word : Expressions.infer(syntax, ValueType.STRING, scope);
    if (!(given instanceof Expr.Constant constant && constant.value() instanceof String name)) {
      throw scope.fail(
          syntax.offset(),
          "this argument is of an enum, and is checked when the machine is built, so it is a name or a constant that holds one. "
              + Names.suggest("", choices));
    } else if (!choices.contains(name)) {
      throw scope.fail(
          syntax.offset(),
          Problems.quote(name)
              + " is not a value of this argument. "
              + Names.suggest(name, choices));
    }
    return binding instanceof Binding.OfStub
        ? given
        : new Expr.Constant(ValueType.INT, choices.indexOf(name));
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
    return syntax instanceof Syntax.Name name && !scope.declares(name.name())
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
