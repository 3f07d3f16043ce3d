package dev.hfsm.internal.syntax;

import dev.hfsm.chart.internal.Limits;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Parses expressions and actions by precedence climbing. It throws only {@link SyntaxError}. */
public final class Parser {
  static final int OR = 1;
  static final int AND = 2;
  static final int NOT = 3;
  static final int EQUALITY = 4;
  static final int ORDER = 5;
  static final int SUM = 6;
  static final int PRODUCT = 7;
  static final int PREFIX = 8;

  /** Conversions can double the depth of what the checker makes of a tree. */
  public static final int DEPTH = Limits.EXPRESSION_DEPTH / 2;

  private final Lexer lexer;
  private int nesting;

  /** The height of the tree that was parsed last. */
  private int height;

  private Parser(String text) {
    if (text.length() > InputLimits.TEXT_LENGTH) {
      throw new SyntaxError(
          0,
          "this is longer than the limit of " + InputLimits.TEXT_LENGTH + " characters. Split it.");
    }
    lexer = new Lexer(text);
    lexer.next();
  }

  public static Syntax expression(String text) {
    Parser parser = new Parser(text);
    return parser.whole(parser.binary(OR));
  }

  /** Parses an assignment, or else an expression, which the caller will want to be a call. */
  public static Syntax action(String text) {
    Parser parser = new Parser(text);
    Syntax first = parser.binary(OR);
    if (first instanceof Syntax.Name name && parser.lexer.is("=")) {
      parser.lexer.next();
      return parser.whole(new Syntax.Assign(name.name(), parser.binary(OR), name.offset()));
    }
    return parser.whole(first);
  }

  private Syntax whole(Syntax parsed) {
    if (lexer.kind != Lexer.Kind.END) {
      throw unexpected(
          lexer.is(")")
              ? "Remove it, or add the '(' that it closes."
              : lexer.is(",")
                  ? "Several actions are written as a list, and conditions are joined by 'and' or 'or'."
                  : "Put an operator before it, such as 'and' or '+'.");
    }
    return parsed;
  }

  private Syntax binary(int weakest) {
    requireDepth(++nesting);
    Syntax left = operand();
    for (int level = level(); level >= weakest; level = level()) {
      String operator = lexer.token;
      int offset = lexer.start;
      int leftHeight = height;
      lexer.next();
      left = new Syntax.Binary(operator, left, binary(level + 1), offset);
      grow(Math.max(leftHeight, height));
    }
    nesting--;
    return left;
  }

  private int level() {
    return lexer.kind == Lexer.Kind.SIGN ? level(lexer.token) : 0;
  }

  /** Returns how tightly a binary operator binds, or 0 if the sign is none. */
  static int level(String sign) {
    return switch (sign) {
      case "or" -> OR;
      case "and" -> AND;
      case "==", "!=" -> EQUALITY;
      case "<", "<=", ">", ">=" -> ORDER;
      case "+", "-" -> SUM;
      case "*", "/", "%" -> PRODUCT;
      default -> 0;
    };
  }

  private Syntax operand() {
    int offset = lexer.start;
    String token = lexer.token;
    height = 1;
    if (lexer.kind == Lexer.Kind.LITERAL) {
      return literal(1, offset);
    }
    if (lexer.kind == Lexer.Kind.NAME) {
      lexer.next();
      return lexer.is("(") ? call(token, offset) : new Syntax.Name(token, offset);
    }
    if (lexer.is("(")) {
      lexer.next();
      Syntax inner = binary(OR);
      close(offset);
      return inner;
    }
    if (!lexer.is("not") && !lexer.is("-")) {
      throw unexpected("Put a number, a variable or a call here.");
    }
    lexer.next();
    if (token.equals("-") && lexer.kind == Lexer.Kind.LITERAL && lexer.value instanceof Number) {
      return literal(-1, offset);
    }
    Syntax operand = binary(token.equals("-") ? PREFIX : NOT);
    grow(height);
    return new Syntax.Unary(token, operand, offset);
  }

  private Syntax literal(int sign, int offset) {
    Object value = lexer.value;
    if (value instanceof Long whole) {
      long signed = sign * whole;
      if (signed != (int) signed) {
        throw new SyntaxError(
            offset, "this number does not fit an int of 32 bits. Add '.0' to make it a float.");
      }
      value = (int) signed;
    } else if (value instanceof Float real) {
      value = sign * real;
    }
    lexer.next();
    return new Syntax.Literal(value, offset);
  }

  private Syntax call(String name, int offset) {
    int open = lexer.start;
    List<Syntax> arguments = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    boolean tightComma = false;
    int highest = 0;
    if (lexer.text.startsWith(")", lexer.skipSpace(lexer.end))) {
      lexer.next();
    } else {
      do {
        tightComma |= lexer.isTightComma();
        int start = lexer.skipSpace(lexer.end);
        arguments.add(argument(start));
        texts.add(lexer.text.substring(start, lexer.start).strip());
        highest = Math.max(highest, height);
      } while (lexer.is(","));
    }
    close(open);
    grow(highest);
    return new Syntax.Call(name, List.copyOf(arguments), List.copyOf(texts), tightComma, offset);
  }

  /** Only the checker knows whether {@code a/b-c} is a path or a sum, so either may stand here. */
  private Syntax argument(int start) {
    int pathEnd = lexer.skipName(start);
    while (lexer.text.startsWith("/", pathEnd) || lexer.text.startsWith("-", pathEnd)) {
      pathEnd = lexer.skipName(pathEnd + 1);
    }
    int after = lexer.skipSpace(pathEnd);
    boolean mayBePath =
        pathEnd > start && (lexer.text.startsWith(",", after) || lexer.text.startsWith(")", after));
    int outerNesting = nesting;
    try {
      lexer.next();
      Syntax parsed = binary(OR);
      if (!mayBePath || lexer.start == after) {
        return parsed;
      }
    } catch (SyntaxError error) {
      if (!mayBePath) {
        throw error;
      }
    }
    nesting = outerNesting;
    height = 1;
    lexer.end = pathEnd;
    lexer.next();
    return new Syntax.Name(lexer.text.substring(start, pathEnd), start);
  }

  private void close(int open) {
    if (lexer.kind == Lexer.Kind.END) {
      throw new SyntaxError(open, "this '(' is never closed. Add the ')'.");
    }
    if (!lexer.is(")")) {
      throw unexpected("Put an operator before it, or close the '(' first.");
    }
    lexer.next();
  }

  private void grow(int below) {
    height = below + 1;
    requireDepth(height);
  }

  private void requireDepth(int depth) {
    if (depth > DEPTH) {
      throw new SyntaxError(
          lexer.start,
          "this expression is deeper than the limit of "
              + DEPTH
              + " levels. Split it, or move it into the game's code.");
    }
  }

  private SyntaxError unexpected(String remedy) {
    String found = Problems.quote(lexer.token);
    String message;
    String before = lexer.text.substring(0, lexer.start).stripTrailing();
    if (lexer.is("+") && (before.endsWith("+") || lexer.text.startsWith("+", lexer.end))) {
      message = noShorthand("++");
    } else if (before.endsWith("--")) {
      message = noShorthand("--");
    } else if (lexer.kind == Lexer.Kind.END) {
      message = "the text ends where a value is expected. " + remedy;
    } else if (lexer.isTightComma()) {
      message = "a comma stands between digits. " + Words.DECIMAL_COMMA;
    } else if (lexer.is("=")
        && lexer.start > 0
        && "+-*/%".indexOf(lexer.text.charAt(lexer.start - 1)) >= 0) {
      message = noShorthand(lexer.text.substring(lexer.start - 1, lexer.end));
    } else if (lexer.is("=")) {
      message =
          "'=' assigns, and only at the start of an action. To compare, write '==', '<=' or '>='.";
    } else if (lexer.kind == Lexer.Kind.NAME && level(lexer.token.toLowerCase(Locale.ROOT)) > 0) {
      message = found + " is in another letter case. Write it in lower case.";
    } else {
      message = found + " is not expected here. " + remedy;
    }
    return new SyntaxError(lexer.start, message);
  }

  private static String noShorthand(String sign) {
    return "there is no '" + sign + "'. Spell it out, as in 'n = n " + sign.charAt(0) + " 1'.";
  }
}
