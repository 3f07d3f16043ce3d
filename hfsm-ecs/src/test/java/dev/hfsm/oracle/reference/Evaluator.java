package dev.hfsm.oracle.reference;

import dev.hfsm.oracle.reference.Model.Var;
import java.util.Objects;

/** Evaluates expressions for one entity, on boxed values. */
public final class Evaluator {
  private final Interpreter entity;

  Evaluator(Interpreter entity) {
    this.entity = entity;
  }

  static boolean reached(double elapsed, float seconds) {
    return elapsed >= lessTolerance(seconds);
  }

  /** Shortens a wait by one part in a million, and by a millisecond at most. */
  static double lessTolerance(float seconds) {
    return seconds - Math.min(seconds * 1e-6, 1e-3);
  }

  public boolean test(Term term, Context context) {
    return (Boolean) value(term, context);
  }

  public float number(Term term, Context context) {
    return ((Number) value(term, context)).floatValue();
  }

  Object value(Term term, Context context) {
    return switch (term.form()) {
      case LITERAL -> term.literal();
      case WORD -> word(term.name(), context);
      case OPERATOR -> operate(term, context);
      default -> call(term, context);
    };
  }

  /** Returns the seconds that a call of {@code after} waits. */
  float seconds(Term after, Context context) {
    float min = number(after.arg(0), context);
    if (after.args().size() == 1) {
      return min;
    }
    float max = number(after.arg(1), context);
    int call = 0;
    while (!isSame(context.arc().randomWaits.get(call), after)) {
      call++;
    }
    return min + Dice.share(entity.slot(context.state()).luck, context.arc(), call) * (max - min);
  }

  @SuppressWarnings("ReferenceEquality") // Two equal calls in one condition wait differently.
  private static boolean isSame(Term a, Term b) {
    return a == b;
  }

  private Object word(String name, Context context) {
    Var variable = entity.variable(name, context);
    if (variable == null) {
      return name.equals("none") ? null : name;
    }
    return entity.variables.get(variable);
  }

  private Object operate(Term term, Context c) {
    return switch (term.name()) {
      case "not" -> !test(term.arg(0), c);
      case "and" -> test(term.arg(0), c) && test(term.arg(1), c);
      case "or" -> test(term.arg(0), c) || test(term.arg(1), c);
      case "negate" -> binary("*", -1, value(term.arg(0), c));
      default -> binary(term.name(), value(term.arg(0), c), value(term.arg(1), c));
    };
  }

  private static Object binary(String operator, Object left, Object right) {
    if (left instanceof Integer a && right instanceof Integer b && !operator.equals("/")) {
      return switch (operator) {
        case "+" -> a + b;
        case "-" -> a - b;
        case "*" -> a * b;
        case "%" -> b == 0 ? 0 : a % b;
        case "min" -> Math.min(a, b);
        case "max" -> Math.max(a, b);
        default -> compare(operator, a, b);
      };
    }
    if (left instanceof Number first && right instanceof Number second) {
      float a = first.floatValue();
      float b = second.floatValue();
      return switch (operator) {
        case "+" -> a + b;
        case "-" -> a - b;
        case "*" -> a * b;
        case "/" -> a / b;
        case "%" -> a % b;
        case "min" -> Math.min(a, b);
        case "max" -> Math.max(a, b);
        default -> compare(operator, a, b);
      };
    }
    return Objects.equals(left, right) == operator.equals("==");
  }

  private static boolean compare(String operator, double a, double b) {
    return switch (operator) {
      case "==" -> a == b;
      case "!=" -> a != b;
      case "<" -> a < b;
      case "<=" -> a <= b;
      case ">" -> a > b;
      case ">=" -> a >= b;
      default -> throw new IllegalArgumentException(operator);
    };
  }

  private Object call(Term term, Context c) {
    Node subject = c.isOutside() ? entity.model.root : c.state();
    Slot slot = entity.slot(subject);
    entity.count(term.name());
    return switch (term.name()) {
      case "min", "max" -> binary(term.name(), value(term.arg(0), c), value(term.arg(1), c));
      case "abs" -> abs(value(term.arg(0), c));
      case "int" -> ((Number) value(term.arg(0), c)).intValue();
      case "random" -> entity.dice.between(number(term.arg(0), c), number(term.arg(1), c));
      case "payload" -> c.payload();
      case "after" -> reached(slot.timer, seconds(term, c));
      case "updates" -> slot.updates >= number(term.arg(0), c);
      case "physicsUpdates" -> slot.physicsUpdates >= number(term.arg(0), c);
      case "finished" -> isFinished(subject);
      case "exited" -> slot.exitedManually;
      case "in" -> entity.isActive(entity.model.state(term.word(0)));
      case "since" -> since(entity.slot(entity.model.state(term.word(0))));
      case "animationFinished" ->
          subject.animation == null || !entity.game.isPlaying(entity, subject.animation);
      default -> entity.game.answer(entity, term, c);
    };
  }

  private static Object abs(Object value) {
    if (value instanceof Integer whole) {
      return Math.abs(whole);
    }
    return Math.abs((Float) value);
  }

  private boolean isFinished(Node state) {
    Slot slot = entity.slot(state);
    return !slot.exitedManually
        && (state.parallel
            ? state.children.stream()
                .allMatch(region -> entity.isActive(region) && isFinished(region))
            : slot.finished);
  }

  private float since(Slot slot) {
    boolean present = (slot.active || slot.paused) && !slot.exitedManually;
    return present ? 0 : (float) (entity.clock - slot.lastExit);
  }
}
