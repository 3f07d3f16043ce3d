package dev.hfsm.chart.internal;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A checked expression. Conversions are spelt out, so both operands of an operator have one type.
 * Timers and the like speak of the state that holds the expression, and in an {@code any} list of
 * its current child.
 */
public sealed interface Expr {
  <R> R accept(Visitor<R> visitor);

  ValueType type();

  /** Returns the expressions directly inside this one. */
  default List<Expr> operands() {
    return List.of();
  }

  /** Returns this expression and all inside it, from left to right. */
  default Stream<Expr> parts() {
    return Stream.concat(Stream.of(this), operands().stream().flatMap(Expr::parts));
  }

  /** An expression that gives a bool. */
  sealed interface Test extends Expr {
    @Override
    default ValueType type() {
      return ValueType.BOOL;
    }
  }

  /** An expression that gives a float. */
  sealed interface Real extends Expr {
    @Override
    default ValueType type() {
      return ValueType.FLOAT;
    }
  }

  /** A Boolean, Integer, Float or String, or null for the {@code none} of an entity or object. */
  record Constant(ValueType type, @Nullable Object value) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Read(ValueType type, int variable) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An int or a bool as a float, or a float cut to an int. */
  record Convert(ValueType type, Expr operand) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(operand);
    }
  }

  record Unary(ValueType type, UnaryOperator operator, Expr operand) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(operand);
    }
  }

  /** Division is always of floats. */
  record Arithmetic(ValueType type, Operator operator, Expr left, Expr right) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }
  }

  /** Only numbers are ordered. An object is compared with {@code none} alone. */
  record Compare(Relation relation, Expr left, Expr right) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }
  }

  record Not(Expr operand) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(operand);
    }
  }

  record And(Expr left, Expr right) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }
  }

  record Or(Expr left, Expr right) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(left, right);
    }
  }

  /** Both are floats. With {@code max} it stands only in a transition's {@code when}. */
  record After(Expr seconds, @Nullable Expr max) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return max == null ? List.of(seconds) : List.of(seconds, max);
    }
  }

  /** {@code updates(count)} or {@code physicsUpdates(count)}; the count is an int. */
  record Updates(boolean physics, Expr count) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(count);
    }
  }

  record Finished() implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Exited() implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code succeeded()} or {@code failed()}, of the state that {@link Finished} speaks of. */
  record Outcome(boolean success) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Reached(int state) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record AnimationFinished() implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record In(int state) implements Test {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Payload() implements Real {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Since(int state) implements Real {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code random(min, max)} of two floats. */
  record Draw(Expr min, Expr max) implements Real {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return List.of(min, max);
    }
  }

  /** A bool or a float from the game's code. */
  record Call(ValueType type, Invocation invocation) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }

    @Override
    public List<Expr> operands() {
      return invocation.arguments();
    }
  }

  /** What {@link Unary} does. */
  enum UnaryOperator {
    NEGATE,
    ABS
  }

  /** What {@link Arithmetic} does. */
  enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER,
    MIN,
    MAX
  }

  /** What {@link Compare} asks. */
  enum Relation {
    EQUAL,
    NOT_EQUAL,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL;

    /** Compares as Java does: only {@code NOT_EQUAL} holds for a NaN. */
    public boolean holds(double left, double right) {
      return switch (this) {
        case EQUAL -> left == right;
        case NOT_EQUAL -> left != right;
        case LESS -> left < right;
        case LESS_OR_EQUAL -> left <= right;
        case GREATER -> left > right;
        case GREATER_OR_EQUAL -> left >= right;
      };
    }

    /** Returns the relation that says the same with its operands swapped. */
    public Relation mirrored() {
      return switch (this) {
        case EQUAL, NOT_EQUAL -> this;
        case LESS -> GREATER;
        case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
        case GREATER -> LESS;
        case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
      };
    }
  }

  /** Has a method for each kind, so that a new kind does not compile until it is handled. */
  interface Visitor<R> {
    R visit(Constant expr);

    R visit(Read expr);

    R visit(Convert expr);

    R visit(Unary expr);

    R visit(Arithmetic expr);

    R visit(Compare expr);

    R visit(Not expr);

    R visit(And expr);

    R visit(Or expr);

    R visit(After expr);

    R visit(Updates expr);

    R visit(Finished expr);

    R visit(Exited expr);

    R visit(Outcome expr);

    R visit(Reached expr);

    R visit(AnimationFinished expr);

    R visit(In expr);

    R visit(Payload expr);

    R visit(Since expr);

    R visit(Draw expr);

    R visit(Call expr);
  }
}
