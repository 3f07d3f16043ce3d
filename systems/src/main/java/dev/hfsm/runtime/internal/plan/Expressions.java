package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.chart.internal.VariableSpec;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.Clocks;
import java.util.Objects;

/**
 * Compiles the expressions of one place. One that gives a bool becomes a test, any other a term.
 */
final class Expressions implements Expr.Visitor<Node> {
  private final Usage usage;
  private final Place place;

  /** How many arguments the calls around the expression at hand have. */
  private int outerArguments;

  Expressions(Usage usage, Place place) {
    this.usage = usage;
    this.place = place;
  }

  Test test(Expr expr) {
    return (Test) expr.accept(this);
  }

  /** Gives a bool as 1 or 0. */
  Term term(Expr expr) {
    Node node = expr.accept(this);
    if (!(node instanceof Test test)) {
      return (Term) node;
    }
    return test.kind == Test.Kind.ALWAYS
        ? Term.number(test.flip == 0 ? 1 : 0)
        : Term.of(Term.Kind.TRUTH, test);
  }

  Site site(Invocation invocation, String method) {
    int offset = outerArguments;
    outerArguments += invocation.arguments().size();
    Term[] arguments = invocation.arguments().stream().map(this::term).toArray(Term[]::new);
    outerArguments = offset;
    return usage.site(invocation, place, method, arguments, offset);
  }

  @Override
  public Node visit(Expr.Constant expr) {
    Object value = expr.value();
    return switch (expr.type()) {
      case BOOL -> Boolean.TRUE.equals(value) ? Test.TRUE : Test.TRUE.negated();
      case INT, FLOAT, ENTITY ->
          Term.number(value instanceof Number number ? number.doubleValue() : EntityVar.NONE);
      case STRING, OBJECT -> Term.object(value);
    };
  }

  @Override
  public Node visit(Expr.Read expr) {
    int index = expr.variable();
    VariableSpec variable = usage.chart.variables[index].spec;
    if (variable.from() != null) {
      return expr.type() == ValueType.BOOL
          ? Test.in(Test.Kind.FIELD_IN, index, Band.of(0, 0)).negated()
          : Term.leaf(Term.Kind.FIELD, index, expr.type() == ValueType.FLOAT ? 1 : 0);
    }
    return switch (variable.type()) {
      case TRIGGER -> Test.leaf(Test.Kind.TRIGGER, index);
      case BOOL -> Test.leaf(Test.Kind.FLAG, index);
      case INT -> Term.leaf(Term.Kind.INT, index, 0);
      case FLOAT -> Term.leaf(Term.Kind.FLOAT, index, 1);
      case ENTITY -> Term.leaf(Term.Kind.ENTITY, index, 0);
      case STRING, OBJECT -> Term.leaf(Term.Kind.OBJECT, index, 0);
    };
  }

  @Override
  public Node visit(Expr.Convert expr) {
    Arithmetic conversion = isFloat(expr) ? Arithmetic.TO_FLOAT : Arithmetic.TO_INT;
    return Term.of(conversion, term(expr.operand()), Term.ZERO);
  }

  @Override
  public Node visit(Expr.Unary expr) {
    return Term.of(Arithmetic.of(expr.operator(), isFloat(expr)), term(expr.operand()), Term.ZERO);
  }

  @Override
  public Node visit(Expr.Arithmetic expr) {
    return Term.of(
        Arithmetic.of(expr.operator(), isFloat(expr)), term(expr.left()), term(expr.right()));
  }

  private static boolean isFloat(Expr expr) {
    return expr.type() == ValueType.FLOAT;
  }

  @Override
  public Node visit(Expr.Compare expr) {
    Term left = term(expr.left());
    Term right = term(expr.right());
    Expr.Relation relation = expr.relation();
    if (expr.left().type() == ValueType.STRING || expr.left().type() == ValueType.OBJECT) {
      Test same = Test.leaf(Test.Kind.SAME_OBJECT, 0, left, right);
      return relation == Expr.Relation.EQUAL ? same : same.negated();
    }
    return left.isConstant()
        ? compare(right, relation.mirrored(), left)
        : compare(left, relation, right);
  }

  private static Test compare(Term left, Expr.Relation relation, Term right) {
    if (right.isConstant() && Double.isFinite(right.number)) {
      if (left.kind == Term.Kind.SINCE) {
        Term limited = Term.leaf(Term.Kind.SINCE, left.index, right.number);
        return Test.leaf(Test.Kind.COMPARE, relation.ordinal(), limited, right);
      }
      Test banded = Ranges.test(left, relation, right.number);
      if (banded != null) {
        return banded;
      }
    }
    return Test.leaf(Test.Kind.COMPARE, relation.ordinal(), left, right);
  }

  @Override
  public Node visit(Expr.Not expr) {
    return test(expr.operand()).negated();
  }

  @Override
  public Node visit(Expr.And expr) {
    return Test.leaf(Test.Kind.BOTH, 0, test(expr.left()), test(expr.right()));
  }

  @Override
  public Node visit(Expr.Or expr) {
    return Test.leaf(Test.Kind.EITHER, 0, test(expr.left()), test(expr.right()));
  }

  @Override
  public Node visit(Expr.After expr) {
    Term wait = term(expr.seconds());
    if (expr.max() != null) {
      usage.drawLuck.addAll(place.subjects());
      wait = Term.of(Term.Kind.DRAWN_WAIT, place.timed(), numberOf(expr), wait, term(expr.max()));
    }
    double fixed = wait.isConstant() ? Clocks.tolerant((float) wait.number) : Double.NaN;
    return Test.timed(Test.Kind.TIMER, place.timed(), fixed, wait);
  }

  /** Tells apart the random waits that share the one draw of a state's entry. */
  @SuppressWarnings("ReferenceEquality") // Equal expressions at two places are not the same one.
  private double numberOf(Expr.After wait) {
    TransitionNode transition = Objects.requireNonNull(place.transition());
    int before = 0;
    for (Expr part : transition.spec.when().parts().toList()) {
      if (part == wait) {
        break;
      }
      before += part instanceof Expr.After other && other.max() != null ? 1 : 0;
    }
    return (double) (((transition.ordinal * 2L + (transition.isAny() ? 1 : 0)) << 16) + before);
  }

  @Override
  public Node visit(Expr.Updates expr) {
    (expr.physics() ? usage.countPhysicsUpdates : usage.countUpdates).addAll(place.subjects());
    Term counter =
        Term.leaf(expr.physics() ? Term.Kind.PHYSICS_UPDATES : Term.Kind.UPDATES, place.timed(), 0);
    return compare(counter, Expr.Relation.GREATER_OR_EQUAL, term(expr.count()));
  }

  @Override
  public Node visit(Expr.Finished expr) {
    return Test.leaf(Test.Kind.FINISHED, 0);
  }

  @Override
  public Node visit(Expr.Exited expr) {
    return Test.leaf(Test.Kind.EXITED, place.timed());
  }

  @Override
  public Node visit(Expr.Outcome expr) {
    return Test.leaf(
        expr.success() ? Test.Kind.SUCCEEDED : Test.Kind.FAILED,
        0,
        place.subjects().stream().flatMap(usage::outcomeTestsOf).toArray(Node[]::new));
  }

  @Override
  public Node visit(Expr.Reached expr) {
    return Test.leaf(Test.Kind.REACHED, expr.state());
  }

  @Override
  public Node visit(Expr.AnimationFinished expr) {
    return Test.leaf(Test.Kind.ANIMATION_FINISHED, 0);
  }

  @Override
  public Node visit(Expr.In expr) {
    return Test.leaf(Test.Kind.IN, expr.state());
  }

  @Override
  public Node visit(Expr.Payload expr) {
    return Term.leaf(Term.Kind.PAYLOAD, 0, 0);
  }

  @Override
  public Node visit(Expr.Since expr) {
    usage.stampExit.add(usage.chart.states[expr.state()]);
    return Term.leaf(Term.Kind.SINCE, expr.state(), Double.NaN);
  }

  @Override
  public Node visit(Expr.Draw expr) {
    return Term.of(Term.Kind.DRAW, 0, 0, term(expr.min()), term(expr.max()));
  }

  @Override
  public Node visit(Expr.Call expr) {
    Site site = site(expr.invocation(), "");
    return expr.type() == ValueType.BOOL
        ? Test.leaf(Test.Kind.ASK, 0, site)
        : Term.of(Term.Kind.MEASURE, site);
  }
}
