package dev.hfsm.runtime.internal.plan;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression that gives a number, an entity or an object, for one row at a time. */
public final class Term implements Node {
  static final Term ZERO = number(0);

  /** What a term does. Numbers and entities travel as doubles, which hold every int and float. */
  public enum Kind {
    /** {@code number}, or {@code object}. */
    CONSTANT(Reach.ROW),
    /** The variable {@code index}, as also in the next four. */
    FLOAT(Reach.ROW),
    INT(Reach.ROW),
    ENTITY(Reach.ROW),
    OBJECT(Reach.ROW),
    /** {@code number} is 1 for a float. */
    FIELD(Reach.CALLER),
    /** The {@link Arithmetic} {@code index} of its operands. */
    ARITHMETIC(Reach.ROW),
    /** 1 or 0 for its test. */
    TRUTH(Reach.ROW),
    /** The counter of the state {@code index}. */
    UPDATES(Reach.ROW),
    PHYSICS_UPDATES(Reach.ROW),
    PAYLOAD(Reach.ROW),
    /** Of the state {@code index}. {@code number} is the constant it is compared with, or NaN. */
    SINCE(Reach.ROW),
    DRAW(Reach.ROW),
    /** The wait between its operands that the luck of the state {@code index} gives its user. */
    DRAWN_WAIT(Reach.ROW),
    MEASURE(Reach.CALLER);

    private final Reach reach;

    Kind(Reach reach) {
      this.reach = reach;
    }
  }

  public final Kind kind;
  public final int index;
  public final double number;
  public final @Nullable Object object;
  private final @Nullable Node left;
  private final @Nullable Term right;

  private Term(
      Kind kind,
      int index,
      double number,
      @Nullable Object object,
      @Nullable Node left,
      @Nullable Term right) {
    this.kind = kind;
    this.index = index;
    this.number = number;
    this.object = object;
    this.left = left;
    this.right = right;
  }

  static Term number(double value) {
    return leaf(Kind.CONSTANT, 0, value);
  }

  static Term object(@Nullable Object value) {
    return new Term(Kind.CONSTANT, 0, 0, value, null, null);
  }

  static Term leaf(Kind kind, int index, double number) {
    return new Term(kind, index, number, null, null, null);
  }

  static Term of(Kind kind, Node operand) {
    return new Term(kind, 0, 0, null, operand, null);
  }

  static Term of(Kind kind, int index, double number, Term left, Term right) {
    return new Term(kind, index, number, null, left, right);
  }

  static Term of(Arithmetic operation, Term left, Term right) {
    return left.isConstant() && right.isConstant()
        ? number(operation.apply(left.number, right.number))
        : of(Kind.ARITHMETIC, operation.ordinal(), 0, left, right);
  }

  public boolean isConstant() {
    return kind == Kind.CONSTANT;
  }

  public Term left() {
    return (Term) Objects.requireNonNull(left);
  }

  public Term right() {
    return Objects.requireNonNull(right);
  }

  public Test test() {
    return (Test) Objects.requireNonNull(left);
  }

  public Site site() {
    return (Site) Objects.requireNonNull(left);
  }

  @Override
  public Reach reach() {
    return kind.reach;
  }

  @Override
  public List<Node> operands() {
    return left == null ? List.of() : right == null ? List.of(left) : List.of(left, right);
  }
}
