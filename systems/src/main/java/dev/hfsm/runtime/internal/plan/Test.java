package dev.hfsm.runtime.internal.plan;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A condition, which narrows a mask of rows. A {@code not} is pushed down to the leaves, so a leaf
 * that has no answer can hold for nobody, whatever stands around it.
 */
public final class Test implements Node {
  static final Test TRUE = leaf(Kind.ALWAYS, 0);

  /** What a test asks. */
  public enum Kind {
    ALWAYS(Reach.ROW),
    BOTH(Reach.ROW),
    EITHER(Reach.ROW),
    /** The variable {@code index}, as also in the next four. */
    FLAG(Reach.ROW),
    TRIGGER(Reach.ROW),
    /** Its value is in {@code band}. */
    FLOAT_IN(Reach.ROW),
    INT_IN(Reach.ROW),
    FIELD_IN(Reach.CALLER),
    /** Its term, a measure whose arguments are constant, gives a value in {@code band}. */
    MEASURE_IN(Reach.CALLER),
    /** The counter of the state {@code index} is in {@code band}. */
    UPDATES_IN(Reach.ROW),
    /** Its two terms are in the relation {@code index}. */
    COMPARE(Reach.ROW),
    SAME_OBJECT(Reach.ROW),
    /** The state {@code index} has waited for its term; for {@code number} if that is constant. */
    TIMER(Reach.ROW),
    /** The timer of the state {@code index} enters a new period of {@code number} seconds. */
    EVERY(Reach.ROW),
    /** The state {@code index}, as also in the next two. */
    IN(Reach.ROW),
    EXITED(Reach.ROW),
    REACHED(Reach.CALLER),
    /** The calling state, as also in the next three. */
    FINISHED(Reach.CALLER),
    SUCCEEDED(Reach.CALLER),
    FAILED(Reach.CALLER),
    ANIMATION_FINISHED(Reach.WORLD),
    ASK(Reach.CALLER);

    private final Reach reach;

    Kind(Reach reach) {
      this.reach = reach;
    }
  }

  public final Kind kind;

  /** All ones if a leaf holds when its answer is no, else 0. */
  public final long flip;

  public final int index;
  public final long band;
  public final double number;

  /** Whether a leaf may call the game, which can fail to answer. */
  public final boolean calls;

  private final Node[] operands;
  private final @Nullable Site site;

  private Test(Kind kind, long flip, int index, long band, double number, Node... operands) {
    this.kind = kind;
    this.flip = flip;
    this.index = index;
    this.band = band;
    this.number = number;
    this.operands = operands;
    site = kind == Kind.ASK ? (Site) operands[0] : kind == Kind.MEASURE_IN ? left().site() : null;
    calls = kind != Kind.BOTH && kind != Kind.EITHER && parts().anyMatch(Site.class::isInstance);
  }

  static Test leaf(Kind kind, int index, Node... operands) {
    return new Test(kind, 0, index, 0, 0, operands);
  }

  static Test timed(Kind kind, int state, double seconds, Node... operands) {
    return new Test(kind, 0, state, 0, seconds, operands);
  }

  static Test in(Kind kind, int variable, long band, Node... operands) {
    return new Test(kind, 0, variable, band, 0, operands);
  }

  Test negated() {
    return switch (kind) {
      case BOTH -> leaf(Kind.EITHER, 0, first().negated(), second().negated());
      case EITHER -> leaf(Kind.BOTH, 0, first().negated(), second().negated());
      default -> new Test(kind, ~flip, index, band, number, operands);
    };
  }

  public Test first() {
    return (Test) operands[0];
  }

  public Test second() {
    return (Test) operands[1];
  }

  public Term left() {
    return (Term) operands[0];
  }

  public Term right() {
    return (Term) operands[1];
  }

  public Site site() {
    return Objects.requireNonNull(site);
  }

  @Override
  public Reach reach() {
    return kind.reach;
  }

  /** For an outcome these are the conditions of all the states that it may ask about. */
  @Override
  public List<Node> operands() {
    return List.of(operands);
  }
}
