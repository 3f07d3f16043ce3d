package dev.hfsm.oracle.reference;

import dev.hfsm.oracle.reference.Term.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Parses well-formed expressions and actions by recursive descent. */
final class TermParser {
  private static final Pattern TOKEN =
      Pattern.compile("\"[^\"]*\"|'[^']*'|[\\w.]+|[=!<>]=|&&|\\|\\||\\S");
  private static final Map<String, String> SYNONYMS = Map.of("!", "not", "&&", "and", "||", "or");
  private static final List<Set<String>> LEVELS =
      List.of(
          Set.of("or"),
          Set.of("and"),
          Set.of("not"),
          Set.of("==", "!=", "<", "<=", ">", ">="),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  private final List<String> tokens;
  private int position;

  TermParser(String text) {
    tokens =
        TOKEN
            .matcher(text)
            .results()
            .map(MatchResult::group)
            .map(t -> SYNONYMS.getOrDefault(t, t))
            .toList();
  }

  Term statement() {
    Term term = expression(0);
    if (accept("=")) {
      term = new Term(Form.ASSIGNMENT, term.name(), null, List.of(expression(0)));
    }
    if (position < tokens.size()) {
      throw new IllegalArgumentException("Cannot parse " + tokens);
    }
    return term;
  }

  private Term expression(int level) {
    if (level == LEVELS.size()) {
      return primary();
    }
    Set<String> operators = LEVELS.get(level);
    if (operators.contains("not")) {
      return accept("not") ? operator("not", expression(level)) : expression(level + 1);
    }
    Term left = expression(level + 1);
    while (position < tokens.size() && operators.contains(tokens.get(position))) {
      String name = tokens.get(position++);
      left = operator(name, left, expression(level + 1));
    }
    return left;
  }

  private Term primary() {
    if (accept("-")) {
      return operator("negate", primary());
    }
    if (accept("(")) {
      Term inner = expression(0);
      accept(")");
      return inner;
    }
    String token = tokens.get(position++);
    Object literal = literal(token);
    if (literal != null) {
      return new Term(Form.LITERAL, token, literal, List.of());
    }
    if (!accept("(")) {
      return new Term(Form.WORD, token, null, List.of());
    }
    List<Term> args = new ArrayList<>();
    while (!accept(")")) {
      args.add(expression(0));
      accept(",");
    }
    return new Term(Form.CALL, token, null, args);
  }

  private static Object literal(String token) {
    char first = token.charAt(0);
    if (first == '"' || first == '\'') {
      return token.substring(1, token.length() - 1);
    }
    if (!Character.isDigit(first)) {
      return Set.of("true", "false").contains(token) ? Boolean.valueOf(token) : null;
    }
    if (token.contains(".")) {
      return Float.valueOf(token);
    }
    return Integer.valueOf(token);
  }

  private boolean accept(String token) {
    boolean found = position < tokens.size() && tokens.get(position).equals(token);
    position += found ? 1 : 0;
    return found;
  }

  private static Term operator(String name, Term... args) {
    return new Term(Form.OPERATOR, name, null, List.of(args));
  }
}
