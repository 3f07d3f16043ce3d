package dev.hfsm.oracle.reference;

import java.util.List;
import java.util.stream.Stream;

/**
 * A parsed expression or action.
 *
 * @param name an operator, a variable, a bare word or the name of a call
 * @param literal the value of a literal, else null
 */
public record Term(Form form, String name, Object literal, List<Term> args) {
  public enum Form {
    LITERAL,
    WORD,
    OPERATOR,
    CALL,
    ASSIGNMENT,
    /** A condition, and two blocks. */
    IF,
    BLOCK
  }

  public static Term parse(String text) {
    return new TermParser(text).statement();
  }

  public Term arg(int position) {
    return args.get(position);
  }

  /** Returns an argument that is a bare word, or null if there are fewer arguments. */
  public String word(int position) {
    return position < args.size() ? args.get(position).name : null;
  }

  public boolean calls(String function) {
    return form == Form.CALL && name.equals(function);
  }

  /** Returns this term and all within it, from left to right. */
  public Stream<Term> parts() {
    return Stream.concat(Stream.of(this), args.stream().flatMap(Term::parts));
  }
}
