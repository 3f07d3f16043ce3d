package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.table.internal.Band;
import org.jspecify.annotations.Nullable;

/** Turns the comparison of a variable with a number into a {@link Band}. */
public final class Ranges {
  private Ranges() {}

  /**
   * Returns null unless the term is a counter, a variable that holds numbers, or a fixed measure.
   */
  static @Nullable Test test(Term variable, Expr.Relation relation, double constant) {
    Test.Kind kind =
        switch (variable.kind) {
          case FLOAT -> Test.Kind.FLOAT_IN;
          case INT -> Test.Kind.INT_IN;
          case UPDATES -> Test.Kind.UPDATES_IN;
          case FIELD -> Test.Kind.FIELD_IN;
          case MEASURE -> variable.site().isFixed() ? Test.Kind.MEASURE_IN : null;
          default -> null;
        };
    if (kind == null) {
      return null;
    }
    boolean isFloat = kind == Test.Kind.MEASURE_IN || variable.number != 0;
    long equal = equalTo(constant, isFloat);
    long first = (int) equal;
    long last = first + (equal >>> Integer.SIZE);
    long least = isFloat ? Band.rank(Float.NEGATIVE_INFINITY) : Integer.MIN_VALUE;
    long most = isFloat ? Band.rank(Float.POSITIVE_INFINITY) : Integer.MAX_VALUE;
    return switch (relation) {
      case EQUAL -> between(kind, variable, first, last);
      case NOT_EQUAL -> between(kind, variable, first, last).negated();
      case LESS -> between(kind, variable, least, first - 1);
      case LESS_OR_EQUAL -> between(kind, variable, least, last);
      case GREATER -> between(kind, variable, last + 1, most);
      case GREATER_OR_EQUAL -> between(kind, variable, first, most);
    };
  }

  /** Returns the ranks of the values that equal a finite number. A float has two zeros. */
  public static long equalTo(double number, boolean isFloat) {
    int rank = Band.rank(number, isFloat);
    return isFloat && number == 0 ? Band.of(Band.rank(-0f), Band.rank(0f)) : Band.of(rank, rank);
  }

  private static Test between(Test.Kind kind, Term variable, long lowest, long highest) {
    if (lowest > highest) {
      return Test.TRUE.negated();
    }
    long band = Band.of((int) lowest, (int) highest);
    if (kind != Test.Kind.MEASURE_IN) {
      return Test.in(kind, variable.index, band);
    }
    variable.site().compareWith(band);
    return Test.in(kind, 0, band, variable);
  }
}
