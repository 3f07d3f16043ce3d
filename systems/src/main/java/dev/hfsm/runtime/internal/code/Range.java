package dev.hfsm.runtime.internal.code;

import static dev.hfsm.table.internal.Zones.rank;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.Zones;

/**
 * A relation to a constant, as a closed range of ints or the outside of one.
 *
 * @param count how many ints it has, from the lowest on
 * @param flip 1 for the outside, else 0
 */
record Range(int lowest, long count, int flip) {
  /** Returns the check of a column of ints against a constant. */
  static Check of(IntColumn column, Expr.Relation relation, int constant, boolean wanted) {
    return new OfInts(
        column, of(relation, Integer.MIN_VALUE, constant, constant, Integer.MAX_VALUE, wanted));
  }

  /** Returns the check of a float variable against a finite constant. */
  static Check of(FloatValues values, Expr.Relation relation, float constant, boolean wanted) {
    return new OfFloats(
        values,
        of(
            relation,
            rank(Float.NEGATIVE_INFINITY),
            rank(constant == 0 ? -0f : constant),
            rank(constant == 0 ? 0f : constant),
            rank(Float.POSITIVE_INFINITY),
            wanted));
  }

  /** The values that equal the constant run from first to last. */
  private static Range of(
      Expr.Relation relation, long least, long first, long last, long most, boolean wanted) {
    return switch (relation) {
      case EQUAL -> between(first, last, wanted);
      case NOT_EQUAL -> between(first, last, !wanted);
      case LESS -> between(least, first - 1, wanted);
      case LESS_OR_EQUAL -> between(least, last, wanted);
      case GREATER -> between(last + 1, most, wanted);
      case GREATER_OR_EQUAL -> between(first, most, wanted);
    };
  }

  private static Range between(long low, long high, boolean inside) {
    return new Range((int) low, high - low + 1, inside ? 0 : 1);
  }

  private long bit(int value) {
    return Zones.among(value, lowest, count) ^ flip;
  }

  private record OfInts(IntColumn column, Range range) implements Sieve {
    @Override
    public boolean holds(int row) {
      return range.bit(column.get(row)) != 0;
    }

    @Override
    public long mask(int[] rows, int from, int to) {
      long mask = 0;
      for (int i = to - 1; i >= from; i--) {
        mask = mask << 1 | range.bit(column.get(rows[i]));
      }
      return mask;
    }
  }

  private record OfFloats(FloatValues values, Range range) implements Sieve {
    @Override
    public boolean holds(int row) {
      return range.bit(rank(values.get(row))) != 0;
    }

    @Override
    public long mask(int[] rows, int from, int to) {
      long mask = 0;
      for (int i = to - 1; i >= from; i--) {
        mask = mask << 1 | range.bit(rank(values.get(rows[i])));
      }
      return mask;
    }
  }
}
