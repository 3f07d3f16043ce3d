package dev.hfsm.internal.check;

import dev.hfsm.chart.StateType;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.syntax.Syntax;
import java.util.List;

/** Checks a call that gives a value: a built-in, or else the game's code. */
public final class Functions {
  /** The built-ins that give a value. */
  public static final List<String> NAMES =
      List.of(
          "after",
          "updates",
          "physicsUpdates",
          "finished",
          "succeeded",
          "failed",
          "reached",
          "exited",
          "animationFinished",
          "in",
          "since",
          "payload",
          "random",
          "min",
          "max",
          "abs",
          "int");

  private static final List<String> OF_CONSTANTS = List.of("min", "max", "abs", "int");

  private Functions() {}

  static Expr check(Syntax.Call call, ValueType hint, Scope scope) {
    if (scope.site() == Site.CONSTANT
        && (!OF_CONSTANTS.contains(call.name()) || scope.bound(call.name()) != null)) {
      throw scope.fail(
          call.offset(),
          "this value is fixed when the machine is built, so it cannot call "
              + Problems.quote(call.name())
              + ". Use literals, constants and the built-ins min, max, abs and int.");
    } else if (scope.bound(call.name()) != null) {
      return GameCalls.value(call, hint, scope);
    }
    return switch (call.name()) {
      case "after" -> after(call, scope);
      case "updates", "physicsUpdates" -> {
        scope.arity(call, 1, 1, "count");
        yield new Expr.Updates(
            !call.name().equals("updates"),
            Expressions.as(ValueType.INT, call.arguments().get(0), scope));
      }
      case "finished" -> bare(new Expr.Finished(), call, scope);
      case "succeeded", "failed" -> outcome(call, scope);
      case "reached" -> reached(call, scope);
      case "exited" -> bare(new Expr.Exited(), call, scope);
      case "animationFinished" -> bare(new Expr.AnimationFinished(), call, scope);
      case "in" -> new Expr.In(state(call, scope));
      case "since" -> new Expr.Since(state(call, scope));
      case "payload" -> payload(call, scope);
      case "random" -> random(call, scope);
      case "min", "max" -> {
        scope.arity(call, 2, 2, "a, b");
        yield Expressions.arithmetic(
            call.name().equals("min") ? Expr.Operator.MIN : Expr.Operator.MAX,
            call.arguments(),
            scope);
      }
      case "abs" -> {
        Expr operand = number(call, scope);
        yield new Expr.Unary(operand.type(), Expr.UnaryOperator.ABS, operand);
      }
      case "int" -> {
        Expr operand = number(call, scope);
        yield operand.type() == ValueType.INT ? operand : new Expr.Convert(ValueType.INT, operand);
      }
      default -> GameCalls.value(call, hint, scope);
    };
  }

  private static Expr after(Syntax.Call call, Scope scope) {
    scope.arity(call, 1, 2, "seconds) or after(min, max");
    if (call.tightComma()
        && call.texts().get(0).matches("\\d+")
        && call.texts().get(1).matches("\\d+")) {
      throw scope.fail(
          call.offset(),
          "this may be a decimal comma or a range. Write after("
              + String.join(".", call.texts())
              + "), or after("
              + String.join(", ", call.texts())
              + ") with a space.");
    }
    List<Expr> seconds = floats(call, scope);
    if (seconds.size() == 1) {
      return new Expr.After(seconds.get(0), null);
    }
    if (!scope.site().isWhen()) {
      throw scope.fail(
          call.offset(),
          "after(min, max) stands only in a transition's 'when'. In a label, write wait(random(min, max)).");
    }
    return new Expr.After(seconds.get(0), seconds.get(1));
  }

  private static Expr outcome(Syntax.Call call, Scope scope) {
    if (scope.site() == Site.OUTCOME) {
      throw scope.fail(
          call.offset(),
          call.name()
              + "() is worked out from 'succeedWhen' and 'failWhen', so it cannot stand in them. Use finished() or reached(state).");
    }
    return bare(new Expr.Outcome(call.name().equals("succeeded")), call, scope);
  }

  private static Expr reached(Syntax.Call call, Scope scope) {
    scope.arity(call, 1, 1, "state");
    StateDef state = scope.state(call, 0);
    if (state.parent == null || state.parent.declaredType() == StateType.PARALLEL) {
      throw scope.fail(
          call.offset(),
          state.path()
              + " is in no FSM, so it cannot be reached as an exit. Name an exit state inside it.");
    }
    return new Expr.Reached(scope.symbols().outline.index(state));
  }

  private static Expr random(Syntax.Call call, Scope scope) {
    scope.arity(call, 2, 2, "min, max");
    if (!scope.site().mayDraw()) {
      throw scope.fail(
          call.offset(),
          "random() cannot stand in a condition or a weight: how often that is evaluated would change every later draw, and replays would differ."
              + " Draw into a variable in 'enter', or use after(min, max) or 'select: random'.");
    }
    List<Expr> range = floats(call, scope);
    return new Expr.Draw(range.get(0), range.get(1));
  }

  private static Expr payload(Syntax.Call call, Scope scope) {
    if (!scope.site().hasPayload()) {
      throw scope.fail(
          call.offset(),
          "payload() stands only in a handler, or in the 'when' and 'do' of an event transition. Keep it in a variable there.");
    }
    return bare(new Expr.Payload(), call, scope);
  }

  private static Expr bare(Expr expr, Syntax.Call call, Scope scope) {
    scope.arity(call, 0, 0, "");
    return expr;
  }

  private static int state(Syntax.Call call, Scope scope) {
    scope.arity(call, 1, 1, "state");
    return scope.symbols().outline.index(scope.state(call, 0));
  }

  private static Expr number(Syntax.Call call, Scope scope) {
    scope.arity(call, 1, 1, "number");
    return Expressions.number(call.arguments().get(0), scope);
  }

  private static List<Expr> floats(Syntax.Call call, Scope scope) {
    return Scope.each(
        call.arguments().size(),
        i -> Expressions.as(ValueType.FLOAT, call.arguments().get(i), scope));
  }
}
