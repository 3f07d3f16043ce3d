package dev.hfsm.internal.lint;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.check.Constants;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns transitions' conditions into formulas. What it cannot see through is a free bool. */
final class Formulas {
  private final ChartModel chart;
  private final Usage usage;
  private final Outcomes outcomes;
  private final Map<Object, Integer> numbers = new HashMap<>();

  Formulas(ChartModel chart, Usage usage, Outcomes outcomes) {
    this.chart = chart;
    this.usage = usage;
    this.outcomes = outcomes;
  }

  /** Returns the formula of a transition's condition holding, or of it failing. */
  Formula of(TransitionNode transition, boolean holds) {
    return of(transition.spec.when(), holds, transition);
  }

  /** Returns the same of any test, as if it stood in that condition. */
  Formula of(Expr expr, boolean holds, TransitionNode at) {
    if (expr instanceof Expr.Not not) {
      return of(not.operand(), !holds, at);
    } else if (expr instanceof Expr.And || expr instanceof Expr.Or) {
      List<Formula> parts =
          expr.operands().stream().map(operand -> of(operand, holds, at)).toList();
      return (expr instanceof Expr.And) == holds ? new Formula.All(parts) : new Formula.Any(parts);
    }
    Boolean known = known(expr, at);
    if (known != null) {
      return known == holds ? Formula.TRUE : Formula.FALSE;
    } else if (expr instanceof Expr.Compare compare) {
      return compare(compare, holds, at);
    } else if (expr instanceof Expr.Outcome outcome) {
      // One quantity, since a state cannot both succeed and fail.
      int which = outcome.success() ? 1 : 2;
      return new Formula.Fact(subject(List.of("outcome"), at, true), which, which, holds);
    } else if (expr instanceof Expr.After after
        && after.max() == null
        && number(after.seconds()) != null) {
      return range(
          subject(List.of("timer"), at, true),
          Expr.Relation.GREATER_OR_EQUAL,
          Objects.requireNonNull(number(after.seconds())),
          false,
          holds);
    } else if (expr instanceof Expr.Updates updates && number(updates.count()) != null) {
      return range(
          subject(List.of("updates", updates.physics()), at, true),
          Expr.Relation.GREATER_OR_EQUAL,
          Objects.requireNonNull(number(updates.count())),
          true,
          holds);
    }
    return new Formula.Fact(subject(List.of(expr), at), holds ? 1 : 0, holds ? 1 : 0, true);
  }

  /** Returns the value that a test always has while the transition is looked at, or null. */
  private @Nullable Boolean known(Expr expr, TransitionNode at) {
    Expr.Constant constant = Constants.fold(expr);
    if (constant != null) {
      return (Boolean) constant.value();
    } else if (expr instanceof Expr.Finished
        && !at.isAny()
        && at.state.children.length == 0
        && !at.state.parallel) {
      return false;
    } else if (expr instanceof Expr.Outcome outcome
        && !at.isAny()
        && !outcomes.isPossible(at.state, outcome.success())) {
      return false;
    } else if (expr instanceof Expr.Reached reached) {
      StateNode exit = chart.states[reached.state()];
      if (!usage.mayExit(exit) || !isOutside(at, exit.holder())) {
        return false;
      }
    } else if (expr instanceof Expr.In in) {
      StateNode other = chart.states[in.state()];
      if (other.contains(at.state)) {
        return true;
      } else if (!mayBeActiveTogether(at.state, other)) {
        return false;
      }
    }
    return null;
  }

  /** Returns whether a transition can be looked at while a state is active and has no child. */
  private static boolean isOutside(TransitionNode transition, StateNode holder) {
    return holder == transition.state
        ? !transition.isAny()
        : !holder.contains(transition.state) && mayBeActiveTogether(transition.state, holder);
  }

  static boolean mayBeActiveTogether(StateNode a, StateNode b) {
    StateNode common = a;
    while (!common.contains(b)) {
      common = common.holder();
    }
    return common == a || common == b || common.parallel;
  }

  private Formula compare(Expr.Compare compare, boolean holds, TransitionNode at) {
    boolean swap = Constants.fold(compare.left()) != null;
    Expr left = swap ? compare.right() : compare.left();
    Expr right = swap ? compare.left() : compare.right();
    Expr.Relation relation = swap ? compare.relation().mirrored() : compare.relation();
    Expr.Constant constant = Constants.fold(right);
    if (constant == null) {
      return range(subject(List.of(left, right), at), relation, 0, false, holds);
    }
    double bound =
        constant.value() instanceof Number number
            ? number.doubleValue()
            : constant.value() instanceof Boolean bool ? (bool ? 1 : 0) : intern(constant);
    return range(subject(List.of(left), at), relation, bound, left.type() == ValueType.INT, holds);
  }

  private static Formula range(
      int subject, Expr.Relation relation, double bound, boolean whole, boolean holds) {
    double below = whole ? bound - 1 : Math.nextDown(bound);
    double above = whole ? bound + 1 : Math.nextUp(bound);
    return switch (relation) {
      case EQUAL, NOT_EQUAL ->
          new Formula.Fact(subject, bound, bound, (relation == Expr.Relation.EQUAL) == holds);
      case LESS -> holds ? atMost(subject, below) : atLeast(subject, bound);
      case LESS_OR_EQUAL -> holds ? atMost(subject, bound) : atLeast(subject, above);
      case GREATER -> holds ? atLeast(subject, above) : atMost(subject, bound);
      case GREATER_OR_EQUAL -> holds ? atLeast(subject, bound) : atMost(subject, below);
    };
  }

  private static Formula atMost(int subject, double high) {
    return new Formula.Fact(subject, Double.NEGATIVE_INFINITY, high, true);
  }

  private static Formula atLeast(int subject, double low) {
    return new Formula.Fact(subject, low, Double.POSITIVE_INFINITY, true);
  }

  private int subject(List<Expr> exprs, TransitionNode at) {
    if (exprs.stream()
        .anyMatch(
            expr -> has(expr, part -> part instanceof Expr.After after && after.max() != null))) {
      // Each after(min, max) has a draw of its own.
      return intern(new Object());
    }
    return subject(exprs, at, exprs.stream().anyMatch(expr -> has(expr, Formulas::speaksOfSource)));
  }

  private int subject(List<?> quantity, TransitionNode at, boolean ofSource) {
    return intern(ofSource ? List.of(quantity, at.state.index, at.isAny()) : quantity);
  }

  private static boolean speaksOfSource(Expr expr) {
    return expr instanceof Expr.After
        || expr instanceof Expr.Updates
        || expr instanceof Expr.Finished
        || expr instanceof Expr.Outcome
        || expr instanceof Expr.Exited
        || expr instanceof Expr.AnimationFinished;
  }

  static boolean has(Expr expr, Predicate<Expr> kind) {
    return kind.test(expr) || expr.operands().stream().anyMatch(operand -> has(operand, kind));
  }

  private int intern(Object key) {
    int next = numbers.size();
    return numbers.computeIfAbsent(key, absent -> next);
  }

  private static @Nullable Double number(Expr expr) {
    Expr.Constant constant = Constants.fold(expr);
    return constant != null && constant.value() instanceof Number number
        ? number.doubleValue()
        : null;
  }
}
