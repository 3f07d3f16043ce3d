package dev.hfsm.internal.check;

import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Command;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.syntax.Syntax;
import dev.hfsm.internal.syntax.Words;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks an action or a label's step: an assignment, a built-in, or else the game's code. */
public final class Actions {
  private static final Expr ZERO = new Expr.Constant(ValueType.FLOAT, 0f);
  private static final Map<String, Command> COMMANDS =
      Arrays.stream(Command.values())
          .filter(command -> command != Command.START && command != Command.GO_TO_LABEL)
          .collect(
              Collectors.toMap(Command::word, command -> command, (a, b) -> a, LinkedHashMap::new));

  private static final List<String> STEPS = List.of("label", "wait", "waitUntil");

  /** The built-in actions and steps. */
  public static final List<String> NAMES =
      Stream.concat(
              Stream.of(
                  "trigger",
                  "send",
                  "raise",
                  "cancel",
                  "consume",
                  "succeed",
                  "fail",
                  "label",
                  "wait",
                  "waitUntil"),
              COMMANDS.keySet().stream())
          .toList();

  private Actions() {}

  static Statement check(Syntax syntax, Scope scope) {
    if (syntax instanceof Syntax.Assign assign) {
      return assign(assign, scope);
    }
    if (!(syntax instanceof Syntax.Call call)) {
      throw scope.fail(syntax.offset(), "this is not an action. " + remedy(syntax));
    }
    if (scope.bound(call.name()) != null) {
      return GameCalls.action(call, scope);
    }
    Command command = COMMANDS.get(call.name());
    if (scope.site() == Site.LABEL_BRANCH
        && (command == null ? STEPS.contains(call.name()) : !command.isDesignation())) {
      throw scope.fail(
          call.offset(),
          "in a label a whole 'if' is one step, so it cannot hold "
              + Problems.quote(call.name())
              + ". Make that a step of its own, or set a variable that a transition reads.");
    }
    return command != null ? order(command, call, scope) : builtIn(call, scope);
  }

  private static String remedy(Syntax syntax) {
    if (syntax instanceof Syntax.Name name) {
      return "To call the game's code, write " + Problems.quote(name.name() + "()") + ".";
    } else if (syntax instanceof Syntax.Binary binary && binary.operator().equals("==")) {
      return "'==' compares; to assign, write '='.";
    } else if (syntax instanceof Syntax.Literal literal && literal.value() instanceof Integer) {
      return "YAML cuts text at a comma inside [ ]. " + Words.DECIMAL_COMMA;
    }
    return "Write an assignment or a call.";
  }

  private static Statement assign(Syntax.Assign assign, Scope scope) {
    VariableDef variable = scope.variable(assign.variable(), assign.offset());
    if (variable.type == VariableType.TRIGGER) {
      throw scope.fail(
          assign.offset(),
          "a trigger cannot be assigned. Set it with trigger(" + assign.variable() + ").");
    } else if (variable.type == VariableType.OBJECT) {
      throw scope.fail(
          assign.offset(),
          "an object can only be compared with 'none'. Set it in the game's code.");
    } else if (variable.from != null && scope.site() != Site.COMMAND) {
      throw scope.fail(
          assign.offset(),
          Problems.quote(assign.variable())
              + " is read from "
              + Problems.quote(variable.from.text().value())
              + ", which is its only copy. Change that in an action of the game's.");
    }
    return new Statement.Assign(
        scope.symbols().index(variable),
        Expressions.as(Expressions.typeOf(variable.type), assign.value(), scope));
  }

  private static Statement builtIn(Syntax.Call call, Scope scope) {
    return switch (call.name()) {
      case "trigger" -> trigger(call, scope);
      case "send" -> {
        scope.arity(call, 1, 3, "event[, payload[, delay]]");
        yield new Statement.Send(
            event(call, scope), number(call, 1, scope), number(call, 2, scope));
      }
      case "raise" -> {
        scope.arity(call, 1, 2, "event[, payload]");
        yield new Statement.Raise(event(call, scope), number(call, 1, scope));
      }
      case "cancel" -> {
        scope.arity(call, 1, 1, "event");
        yield new Statement.Cancel(event(call, scope));
      }
      case "consume" -> {
        scope.arity(call, 0, 0, "");
        if (scope.site() != Site.HANDLER) {
          throw scope.fail(
              call.offset(), "consume() stands only in a handler. Move it under 'handle'.");
        }
        yield new Statement.Consume();
      }
      case "succeed", "fail" -> {
        scope.arity(call, 0, 0, "");
        yield new Statement.Conclude(call.name().equals("succeed"));
      }
      case "label" -> {
        scope.arity(call, 1, 1, "name");
        yield new Statement.SwitchLabel(
            scope.symbols().label(scope.holder(), scope.word(call, 0), scope.problems()));
      }
      case "wait" ->
          new Statement.Wait(
              Expressions.as(ValueType.FLOAT, awaited(call, "seconds", scope), scope));
      case "waitUntil" ->
          new Statement.WaitUntil(
              Expressions.as(
                  ValueType.BOOL, awaited(call, "condition", scope), scope.at(Site.QUERY)));
      default -> GameCalls.action(call, scope);
    };
  }

  private static Statement trigger(Syntax.Call call, Scope scope) {
    scope.arity(call, 1, 1, "name");
    int offset = call.arguments().get(0).offset();
    VariableDef variable = scope.variable(call.word(0), offset);
    if (variable.type != VariableType.TRIGGER) {
      throw scope.fail(
          offset,
          Problems.quote(call.word(0))
              + " has the type "
              + Words.of(variable.type)
              + ". Assign to it, or declare it as a trigger.");
    }
    return new Statement.SetTrigger(scope.symbols().index(variable));
  }

  private static Syntax awaited(Syntax.Call call, String usage, Scope scope) {
    if (scope.site() != Site.LABEL) {
      throw scope.fail(
          call.offset(),
          "'"
              + call.name()
              + "' is a step of a label, and nothing else can wait. Move it under 'labels'.");
    }
    scope.arity(call, 1, 1, usage);
    return call.arguments().get(0);
  }

  private static Statement order(Command command, Syntax.Call call, Scope scope) {
    boolean enters =
        command == Command.GO_TO || command == Command.PUSH || command == Command.PUSH_QUEUED;
    switch (command) {
      case STOP, RESTART -> scope.arity(call, 0, 0, "");
      case POP, END, EXIT_STATE -> scope.arity(call, 0, 1, "[state]");
      default -> scope.arity(call, 1, enters ? 2 : 1, enters ? "state[, label]" : "state");
    }
    if (call.arguments().isEmpty()) {
      return new Statement.Order(command, ChartSpec.NONE, ChartSpec.NONE);
    }
    StateDef state = scope.state(call, 0);
    if (enters && state.parent == null) {
      throw scope.fail(call.offset(), TransitionChecker.ROOT_AS_TARGET);
    }
    int label =
        call.arguments().size() < 2
            ? ChartSpec.NONE
            : scope.symbols().label(state, scope.word(call, 1), scope.problems());
    return new Statement.Order(command, scope.symbols().outline.index(state), label);
  }

  private static int event(Syntax.Call call, Scope scope) {
    return scope.symbols().event(scope.word(call, 0), scope.problems());
  }

  private static Expr number(Syntax.Call call, int position, Scope scope) {
    return position < call.arguments().size()
        ? Expressions.as(ValueType.FLOAT, call.arguments().get(position), scope)
        : ZERO;
  }
}
