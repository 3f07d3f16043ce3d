package dev.hfsm.internal.syntax;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression or action as it was parsed. */
public sealed interface Syntax {
  /** Returns where in the text an error about it should point. */
  int offset();

  /** Returns this and all inside it, the outer ones first. */
  default Stream<Syntax> parts() {
    List<Syntax> operands = List.of();
    if (this instanceof Call call) {
      operands = call.arguments();
    } else if (this instanceof Assign assign) {
      operands = List.of(assign.value());
    } else if (this instanceof Unary unary) {
      operands = List.of(unary.operand());
    } else if (this instanceof Binary binary) {
      operands = List.of(binary.left(), binary.right());
    }
    return Stream.concat(Stream.of(this), operands.stream().flatMap(Syntax::parts));
  }

  /** A Boolean, Integer, Float or String, or null for {@code none}. */
  record Literal(@Nullable Object value, int offset) implements Syntax {}

  /** A name; as an argument also a path that is no expression, such as {@code /alive/combat}. */
  record Name(String name, int offset) implements Syntax {}

  /** The operator is {@code -} or {@code not}. */
  record Unary(String operator, Syntax operand, int offset) implements Syntax {}

  /** The operator is a sign, {@code and} or {@code or}. */
  record Binary(String operator, Syntax left, Syntax right, int offset) implements Syntax {}

  /**
   * A call.
   *
   * @param texts each argument as it was written
   * @param tightComma whether a comma stands between two digits, as a decimal comma would
   */
  record Call(
      String name, List<Syntax> arguments, List<String> texts, boolean tightComma, int offset)
      implements Syntax {
    /** Returns an argument as the name of a state, event or label, which may have been quoted. */
    public String word(int position) {
      return arguments.get(position) instanceof Literal literal
              && literal.value() instanceof String text
          ? text
          : texts.get(position);
    }
  }

  /** Stands only at the top of an action. */
  record Assign(String variable, Syntax value, int offset) implements Syntax {}
}
