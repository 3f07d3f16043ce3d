package dev.hfsm.oracle.reference;

import java.util.Objects;
import java.util.function.Function;

/** The operators and the functions that need no entity, on boxed values. */
final class Arithmetic {
  private Arithmetic() {}

  /** Applies an operator or one of the functions, given the way to evaluate its arguments. */
  static Object apply(Term term, Function<Term, Object> value) {
    Object first = value.apply(term.arg(0));
    return switch (term.name()) {
      case "not" -> !(Boolean) first;
      case "and" -> (Boolean) first && (Boolean) value.apply(term.arg(1));
      case "or" -> (Boolean) first || (Boolean) value.apply(term.arg(1));
      case "negate" -> binary("*", -1, first);
      case "abs" -> abs(first);
      case "int" -> ((Number) first).intValue();
      default -> binary(term.name(), first, value.apply(term.arg(1)));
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

  private static Object abs(Object value) {
    if (value instanceof Integer whole) {
      return Math.abs(whole);
    }
    return Math.abs((Float) value);
  }
}
