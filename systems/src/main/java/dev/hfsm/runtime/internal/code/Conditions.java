package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.BoolValues;
import dev.hfsm.table.internal.Dice;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;
import dev.hfsm.table.internal.Values;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the expressions that give a bool. A {@code not} is pushed down to the leaves, each of
 * which is built to hold when its own answer is the wanted one, so a filter only ever narrows.
 */
final class Conditions {
  private final Expressions values;
  private final Crowd crowd;
  private final Table table;
  private final Place place;

  Conditions(Expressions values) {
    this.values = values;
    this.crowd = values.crowd;
    this.table = values.table;
    this.place = values.place;
  }

  Check compile(Expr expr, boolean wanted) {
    if (expr instanceof Expr.Constant constant) {
      return new Check.Fixed(Boolean.TRUE.equals(constant.value()) == wanted);
    }
    if (expr instanceof Expr.Not not) {
      return compile(not.operand(), !wanted);
    }
    if (expr instanceof Expr.And || expr instanceof Expr.Or) {
      Check left = compile(expr.operands().get(0), wanted);
      Check right = compile(expr.operands().get(1), wanted);
      return (expr instanceof Expr.And) == wanted
          ? new Check.Both(left, right)
          : new Check.Either(left, right);
    }
    if (expr instanceof Expr.Compare compare) {
      boolean constantFirst = Expressions.isConstant(compare.left());
      return constantFirst
          ? compare(compare.right(), compare.relation().mirrored(), compare.left(), wanted)
          : compare(compare.left(), compare.relation(), compare.right(), wanted);
    }
    if (expr instanceof Expr.Read variable) {
      return flag(values.read(variable), wanted);
    }
    if (expr instanceof Expr.After after) {
      return timer(after, wanted);
    }
    if (expr instanceof Expr.Call call) {
      return values.question(call).asCheck(wanted);
    }
    return builtIn(expr, wanted);
  }

  private Check builtIn(Expr expr, boolean wanted) {
    Activations slot = place.slot(table);
    if (expr instanceof Expr.Updates updates) {
      IntColumn counter = updates.physics() ? slot.physicsUpdates : slot.updates;
      return compareInts(counter, Expr.Relation.GREATER_OR_EQUAL, updates.count(), wanted);
    }
    if (expr instanceof Expr.In in) {
      return new Member(table.paths.members(table.chart.states[in.state()]), wanted);
    }
    if (expr instanceof Expr.Exited) {
      return new Member(slot.exited, wanted);
    }
    if (expr instanceof Expr.Finished) {
      return row -> table.paths.isFinished(row, place.subject(crowd, row)) == wanted;
    }
    return row -> {
      boolean playing = crowd.animations.isPlaying(row, place.subject(crowd, row));
      if (place.polled() && crowd.animations.has(row, place.subject(crowd, row))) {
        table.sleep.wake(row);
      }
      return playing != wanted;
    };
  }

  private Check flag(Values variable, boolean wanted) {
    if (variable instanceof BoolValues bool) {
      return new Member(bool.flipped, wanted != bool.initial);
    }
    TriggerValues trigger = (TriggerValues) variable;
    if (!trigger.hasHold()) {
      return new Member(trigger.unseen, wanted);
    }
    return row -> {
      if (trigger.isHeld(row)) {
        table.sleep.wakeAt(row, trigger.heldUntil.get(row));
      }
      return trigger.isSet(row) == wanted;
    };
  }

  Timer timer(Expr.After after, boolean wanted) {
    Activations slot = place.slot(table);
    Real min = values.real(after.seconds());
    if (after.max() == null) {
      return new Timer(table, slot, min, Expressions.isConstant(after.seconds()), wanted);
    }
    Real max = values.real(after.max());
    long user = numberOf(after);
    Real drawn =
        row -> {
          float least = min.of(row);
          return least + Dice.unit(slot.luck.get(row), user) * (max.of(row) - least);
        };
    return new Timer(table, slot, drawn, false, wanted);
  }

  /** Tells apart the random waits that share the one draw of a state's entry. */
  private long numberOf(Expr.After after) {
    TransitionNode transition = Objects.requireNonNull(place.transition());
    long before =
        transition
            .spec
            .when()
            .parts()
            .filter(Usage::isRandomWait)
            .takeWhile(part -> !Usage.isSame(part, after))
            .count();
    return ((transition.ordinal * 2L + (transition.isAny() ? 1 : 0)) << 16) + before;
  }

  private Check compare(Expr left, Expr.Relation relation, Expr right, boolean wanted) {
    boolean sameWanted = (relation == Expr.Relation.EQUAL) == wanted;
    return switch (left.type()) {
      case FLOAT -> compareFloats(left, relation, right, wanted);
      case INT, ENTITY -> {
        if (left instanceof Expr.Read variable && values.read(variable) instanceof IntValues ints) {
          yield compareInts(ints.values, relation, right, wanted);
        }
        Whole a = values.whole(left);
        Whole b = values.whole(right);
        yield row -> relation.holds(a.of(row), b.of(row)) == wanted;
      }
      case BOOL -> {
        Check a = compile(left, true);
        Check b = compile(right, true);
        yield row -> (a.holds(row) == b.holds(row)) == sameWanted;
      }
      case STRING, OBJECT -> {
        IntFunction<@Nullable Object> a = values.boxed(left);
        IntFunction<@Nullable Object> b = values.boxed(right);
        yield row -> Objects.equals(b.apply(row), a.apply(row)) == sameWanted;
      }
    };
  }

  private Check compareInts(IntColumn column, Expr.Relation relation, Expr right, boolean wanted) {
    Whole other = values.whole(right);
    return Expressions.isConstant(right)
        ? Range.of(column, relation, other.of(0), wanted)
        : row -> relation.holds(column.get(row), other.of(row)) == wanted;
  }

  private Check compareFloats(Expr left, Expr.Relation relation, Expr right, boolean wanted) {
    Real b = values.real(right);
    float constant = Expressions.isConstant(right) ? b.of(0) : Float.NaN;
    if (left instanceof Expr.Read variable && Float.isFinite(constant)) {
      FloatValues column = (FloatValues) table.values[variable.variable()];
      if (place.polled()) {
        column.watch(constant);
      }
      return Range.of(column, relation, constant, wanted);
    }
    Real a = left instanceof Expr.Since since ? values.since(since, constant) : values.real(left);
    return row -> relation.holds(a.of(row), b.of(row)) == wanted;
  }
}
