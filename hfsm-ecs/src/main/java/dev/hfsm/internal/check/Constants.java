package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out expressions that are the same for every entity at every time. */
public final class Constants {
  private Constants() {}

  /** Returns the value of an expression of literals and operators, or null for any other. */
  public static Expr.@Nullable Constant fold(Expr expr) {
    if (expr instanceof Expr.Constant constant) {
      return constant;
    }
    List<Expr.Constant> operands = new ArrayList<>();
    for (Expr operand : expr.operands()) {
      Expr.Constant folded = fold(operand);
      if (folded == null) {
        return null;
      }
      operands.add(folded);
    }
    Object value =
        operands.isEmpty()
            ? null
            : apply(expr, operands.get(0).value(), operands.get(operands.size() - 1).value());
    return value == null ? null : new Expr.Constant(expr.type(), value);
  }

  private static @Nullable Object apply(Expr expr, @Nullable Object left, @Nullable Object right) {
    if (left instanceof Number a && right instanceof Number b) {
      return ofNumbers(expr, a, b);
    } else if (expr instanceof Expr.Compare compare) {
      return Objects.equals(left, right) == (compare.relation() == Expr.Relation.EQUAL);
    } else if (expr instanceof Expr.Convert && left instanceof Boolean bool) {
      return bool ? 1f : 0f;
    } else if (left instanceof Boolean a
        && right instanceof Boolean b
        && !(expr instanceof Expr.Call)) {
      return expr instanceof Expr.Not ? !a : expr instanceof Expr.And ? a && b : a || b;
    }
    return null;
  }

  private static @Nullable Object ofNumbers(Expr expr, Number a, Number b) {
    boolean whole = expr.type() == ValueType.INT;
    if (expr instanceof Expr.Compare compare) {
      return compare.relation().holds(a.doubleValue(), b.doubleValue());
    } else if (expr instanceof Expr.Convert) {
      return whole ? (Object) a.intValue() : (Object) a.floatValue();
    } else if (expr instanceof Expr.Unary unary && unary.operator() == Expr.UnaryOperator.ABS) {
      return whole ? (Object) Math.abs(a.intValue()) : (Object) Math.abs(a.floatValue());
    } else if (expr instanceof Expr.Unary) {
      return whole ? (Object) (-a.intValue()) : (Object) (-a.floatValue());
    } else if (expr instanceof Expr.Arithmetic arithmetic) {
      return whole
          ? (Object) ofInts(arithmetic.operator(), a.intValue(), b.intValue())
          : (Object) ofFloats(arithmetic.operator(), a.floatValue(), b.floatValue());
    }
    return null;
  }

  private static int ofInts(Expr.Operator operator, int a, int b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case REMAINDER -> b == 0 ? 0 : a % b;
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case DIVIDE -> throw new IllegalArgumentException("Division is always of floats.");
    };
  }

  private static float ofFloats(Expr.Operator operator, float a, float b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case REMAINDER -> a % b;
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
    };
  }
}
