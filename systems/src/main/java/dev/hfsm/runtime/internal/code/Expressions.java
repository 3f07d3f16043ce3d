package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.DoubleColumn;
import dev.hfsm.table.internal.EntityValues;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Compiles the expressions of one place that give a value. {@link Conditions} does the bools. */
final class Expressions {
  final Crowd crowd;
  final Table table;
  final Place place;
  private final Usage usage;

  Expressions(Crowd crowd, Usage usage, Place place) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.usage = usage;
    this.place = place;
  }

  /** Returns whether an expression gives the same for every row at every time. */
  static boolean isConstant(Expr expr) {
    return expr.parts()
        .allMatch(
            part ->
                part instanceof Expr.Constant
                    || part instanceof Expr.Convert
                    || part instanceof Expr.Unary
                    || part instanceof Expr.Arithmetic
                    || part instanceof Expr.Compare
                    || part instanceof Expr.Not
                    || part instanceof Expr.And
                    || part instanceof Expr.Or);
  }

  Check check(Expr expr) {
    return new Conditions(this).compile(expr, true);
  }

  IntFunction<@Nullable Object> boxed(Expr expr) {
    return switch (expr.type()) {
      case FLOAT -> real(expr)::of;
      case INT, ENTITY -> whole(expr)::of;
      case BOOL -> check(expr)::holds;
      case STRING, OBJECT ->
          expr instanceof Expr.Constant constant
              ? row -> constant.value()
              : read((Expr.Read) expr)::boxed;
    };
  }

  Real real(Expr expr) {
    if (expr instanceof Expr.Constant constant) {
      float value = (Float) Objects.requireNonNull(constant.value());
      return row -> value;
    }
    if (expr instanceof Expr.Read variable) {
      return ((FloatValues) read(variable))::get;
    }
    if (expr instanceof Expr.Convert convert) {
      Whole operand = whole(convert.operand());
      return row -> (float) operand.of(row);
    }
    if (expr instanceof Expr.Unary unary) {
      Real operand = real(unary.operand());
      return unary.operator() == Expr.UnaryOperator.ABS
          ? row -> Math.abs(operand.of(row))
          : row -> -operand.of(row);
    }
    if (expr instanceof Expr.Arithmetic both) {
      return arithmetic(both.operator(), real(both.left()), real(both.right()));
    }
    if (expr instanceof Expr.Payload) {
      return crowd.context::payload;
    }
    if (expr instanceof Expr.Since since) {
      return since(since, Float.NaN);
    }
    if (expr instanceof Expr.Draw draw) {
      Real min = real(draw.min());
      Real max = real(draw.max());
      return row -> table.dice.between(row, min.of(row), max.of(row));
    }
    return question((Expr.Call) expr);
  }

  private static Real arithmetic(Expr.Operator operator, Real a, Real b) {
    return switch (operator) {
      case ADD -> row -> a.of(row) + b.of(row);
      case SUBTRACT -> row -> a.of(row) - b.of(row);
      case MULTIPLY -> row -> a.of(row) * b.of(row);
      case DIVIDE -> row -> a.of(row) / b.of(row);
      case REMAINDER -> row -> a.of(row) % b.of(row);
      case MIN -> row -> Math.min(a.of(row), b.of(row));
      case MAX -> row -> Math.max(a.of(row), b.of(row));
    };
  }

  Whole whole(Expr expr) {
    if (expr instanceof Expr.Constant constant) {
      int value = constant.value() instanceof Integer number ? number : EntityVar.NONE;
      return row -> value;
    }
    if (expr instanceof Expr.Read variable) {
      return read(variable) instanceof EntityValues entities
          ? entity(entities)
          : ((IntValues) read(variable))::get;
    }
    if (expr instanceof Expr.Convert convert) {
      Real operand = real(convert.operand());
      return row -> (int) operand.of(row);
    }
    if (expr instanceof Expr.Unary unary) {
      Whole operand = whole(unary.operand());
      return unary.operator() == Expr.UnaryOperator.ABS
          ? row -> Math.abs(operand.of(row))
          : row -> -operand.of(row);
    }
    Expr.Arithmetic both = (Expr.Arithmetic) expr;
    return wholeArithmetic(both.operator(), whole(both.left()), whole(both.right()));
  }

  private static Whole wholeArithmetic(Expr.Operator operator, Whole a, Whole b) {
    return switch (operator) {
      case ADD -> row -> a.of(row) + b.of(row);
      case SUBTRACT -> row -> a.of(row) - b.of(row);
      case MULTIPLY -> row -> a.of(row) * b.of(row);
      case DIVIDE -> throw new IllegalArgumentException("The checker divides only floats.");
      case REMAINDER -> row -> remainder(a.of(row), b.of(row));
      case MIN -> row -> Math.min(a.of(row), b.of(row));
      case MAX -> row -> Math.max(a.of(row), b.of(row));
    };
  }

  private static int remainder(int dividend, int divisor) {
    return divisor == 0 ? 0 : dividend % divisor;
  }

  /** A row that refers to an entity stays awake, since its deletion writes nothing here. */
  private Whole entity(EntityValues entities) {
    if (!place.polled()) {
      return entities::get;
    }
    return row -> {
      int entity = entities.get(row);
      if (entity != EntityVar.NONE) {
        table.sleep.wake(row);
      }
      return entity;
    };
  }

  /** The limit is the constant that it is compared with; with NaN the row stays awake instead. */
  Real since(Expr.Since since, float limit) {
    StateNode state = table.chart.states[since.state()];
    DoubleColumn exitedAt = table.paths.exitedAt(state);
    return row -> {
      if (table.paths.isAlive(row, state) || table.stacks.isPaused(row, state)) {
        return 0;
      }
      float seconds = (float) (table.clocks.now(row) - exitedAt.get(row));
      if (place.polled() && Float.isFinite(seconds) && !(seconds > limit)) {
        table.sleep.wakeAt(row, Float.isNaN(limit) ? 0 : exitedAt.get(row) + limit * (1 - 1e-6));
      }
      return seconds;
    };
  }

  Values read(Expr.Read variable) {
    Values values = table.values[variable.variable()];
    if (place.polled()) {
      values.watch();
    }
    return values;
  }

  GameQuestion question(Expr.Call call) {
    String name = call.invocation().name();
    return new GameQuestion(
        crowd,
        crowd.binding(name),
        ArgumentList.of(call.invocation(), this),
        usage.isRepeated(name),
        place.polled() && !usage.isRestless(place.state()));
  }
}
