package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.Expr;

/** The operations on numbers, for folding constants and for running alike. */
public enum Arithmetic {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  MIN,
  MAX,
  NEGATE,
  ABS,
  TO_FLOAT,
  ADD_INTS,
  SUBTRACT_INTS,
  MULTIPLY_INTS,
  REMAINDER_OF_INTS,
  NEGATE_INT,
  ABS_OF_INT,
  TO_INT;

  private static final Arithmetic[] ALL = values();

  public static Arithmetic at(int ordinal) {
    return ALL[ordinal];
  }

  static Arithmetic of(Expr.Operator operator, boolean ofFloats) {
    return switch (operator) {
      case ADD -> ofFloats ? ADD : ADD_INTS;
      case SUBTRACT -> ofFloats ? SUBTRACT : SUBTRACT_INTS;
      case MULTIPLY -> ofFloats ? MULTIPLY : MULTIPLY_INTS;
      case DIVIDE -> DIVIDE;
      case REMAINDER -> ofFloats ? REMAINDER : REMAINDER_OF_INTS;
      case MIN -> MIN;
      case MAX -> MAX;
    };
  }

  static Arithmetic of(Expr.UnaryOperator operator, boolean ofFloats) {
    return switch (operator) {
      case NEGATE -> ofFloats ? NEGATE : NEGATE_INT;
      case ABS -> ofFloats ? ABS : ABS_OF_INT;
    };
  }

  /** Computes as Java does in floats or in ints. An operation of one operand ignores the second. */
  public double apply(double a, double b) {
    return switch (this) {
      case ADD -> (float) a + (float) b;
      case SUBTRACT -> (float) a - (float) b;
      case MULTIPLY -> (float) a * (float) b;
      case DIVIDE -> (float) a / (float) b;
      case REMAINDER -> (float) a % (float) b;
      case MIN -> Math.min(a, b);
      case MAX -> Math.max(a, b);
      case NEGATE -> -a;
      case ABS -> Math.abs(a);
      case TO_FLOAT -> (float) a;
      case ADD_INTS -> (int) a + (int) b;
      case SUBTRACT_INTS -> (int) a - (int) b;
      case MULTIPLY_INTS -> ((int) a) * ((int) b);
      case REMAINDER_OF_INTS -> b == 0 ? 0 : (int) a % (int) b;
      case NEGATE_INT -> -(int) a;
      case ABS_OF_INT -> Math.abs((int) a);
      case TO_INT -> (int) a;
    };
  }
}
