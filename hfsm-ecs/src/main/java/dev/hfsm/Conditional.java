package dev.hfsm;

import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.load.Draft;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Condition;
import java.util.List;
import java.util.stream.Stream;

/**
 * A file's {@code if} action: {@code Conditional.of("ammo >
 * 0").then("fire()").otherwise("click()")}. It is immutable, so each method returns a new one, with
 * the actions added after the others.
 */
public final class Conditional {
  private final Piece condition;
  private final List<Piece> then;
  private final List<Piece> otherwise;
  private final int depth;

  private Conditional(Piece condition, List<Piece> then, List<Piece> otherwise, int depth) {
    if (depth > InputLimits.IF_DEPTH) {
      throw new IllegalArgumentException(
          "This Conditional is deeper than the limit of "
              + InputLimits.IF_DEPTH
              + " levels. Flatten it.");
    }
    this.condition = condition;
    this.then = then;
    this.otherwise = otherwise;
    this.depth = depth;
  }

  /** Starts one with an expression. */
  public static Conditional of(String condition) {
    return new Conditional(Piece.of(condition), List.of(), List.of(), 1);
  }

  /** Starts one with a condition in Java. */
  public static Conditional of(Condition condition) {
    return new Conditional(Piece.ofCondition(condition), List.of(), List.of(), 1);
  }

  /** Adds actions that run if the condition holds. */
  public Conditional then(String... actions) {
    return new Conditional(condition, plus(then, Piece.of(actions)), otherwise, depth);
  }

  /** Adds Java that runs if the condition holds. */
  public Conditional then(Action action) {
    return new Conditional(condition, plus(then, Piece.ofAction(action)), otherwise, depth);
  }

  /** Adds another that runs if the condition holds. */
  public Conditional then(Conditional inner) {
    return new Conditional(condition, plus(then, inner::code), otherwise, depthWith(inner));
  }

  /** Adds actions that run if the condition does not hold. */
  public Conditional otherwise(String... actions) {
    return new Conditional(condition, then, plus(otherwise, Piece.of(actions)), depth);
  }

  /** Adds Java that runs if the condition does not hold. */
  public Conditional otherwise(Action action) {
    return new Conditional(condition, then, plus(otherwise, Piece.ofAction(action)), depth);
  }

  /** Adds another that runs if the condition does not hold. */
  public Conditional otherwise(Conditional inner) {
    return new Conditional(condition, then, plus(otherwise, inner::code), depthWith(inner));
  }

  List<Code> code(Draft draft) {
    return List.of(
        new Code.If(condition.in(draft).get(0), code(then, draft), code(otherwise, draft)));
  }

  private static List<Code> code(List<Piece> pieces, Draft draft) {
    return pieces.stream().flatMap(piece -> piece.in(draft).stream()).toList();
  }

  private int depthWith(Conditional inner) {
    return Math.max(depth, inner.depth + 1);
  }

  private static List<Piece> plus(List<Piece> pieces, Piece last) {
    return Stream.concat(pieces.stream(), Stream.of(last)).toList();
  }
}
