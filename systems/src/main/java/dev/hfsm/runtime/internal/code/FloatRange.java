package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.FloatValues;

/** A float variable against a constant: every relation is a closed range, or the outside of one. */
record FloatRange(FloatValues values, float low, float high, boolean inside) implements Check {
  static FloatRange of(FloatValues values, Expr.Relation relation, float constant, boolean wanted) {
    float least = Float.NEGATIVE_INFINITY;
    float most = Float.POSITIVE_INFINITY;
    return switch (relation) {
      case EQUAL -> new FloatRange(values, constant, constant, wanted);
      case NOT_EQUAL -> new FloatRange(values, constant, constant, !wanted);
      case LESS -> new FloatRange(values, least, Math.nextDown(constant), wanted);
      case LESS_OR_EQUAL -> new FloatRange(values, least, constant, wanted);
      case GREATER -> new FloatRange(values, Math.nextUp(constant), most, wanted);
      case GREATER_OR_EQUAL -> new FloatRange(values, constant, most, wanted);
    };
  }

  @Override
  public boolean holds(int row) {
    float value = values.get(row);
    return ((value >= low ? 1 : 0) & (value <= high ? 1 : 0)) == (inside ? 1 : 0);
  }

  @Override
  public int filter(Crowd crowd, int[] rows, int from, int to) {
    int end = from;
    for (int i = from; i < to; i++) {
      end = Check.sort(rows, i, end, holds(rows[i]) ? 1 : 0);
    }
    return end;
  }
}
