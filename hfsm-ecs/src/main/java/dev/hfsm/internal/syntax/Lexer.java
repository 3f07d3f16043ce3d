package dev.hfsm.internal.syntax;

import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Cuts an expression into tokens, one at a time. */
final class Lexer {
  enum Kind {
    LITERAL,
    NAME,
    SIGN,
    END
  }

  private static final List<String> SIGNS =
      List.of(
          "==", "!=", "<=", ">=", "&&", "||", "<", ">", "=", "!", "+", "-", "*", "/", "%", "(", ")",
          ",");

  final String text;
  Kind kind = Kind.END;

  /** The token's text; {@code ! && ||} are given as their words. */
  String token = "";

  /** A literal's value. A whole number is a Long, since its range depends on its sign. */
  @Nullable Object value;

  int start;
  int end;

  private final Matcher number;

  Lexer(String text) {
    this.text = text;
    number = Words.NUMBER.matcher(text);
  }

  boolean is(String sign) {
    return kind == Kind.SIGN && token.equals(sign);
  }

  void next() {
    start = skipSpace(end);
    end = start;
    if (start == text.length()) {
      set(Kind.END, null);
      return;
    }
    int first = text.codePointAt(start);
    if (first == '"' || first == '\'') {
      readText((char) first);
    } else if (number.region(start, text.length()).lookingAt()
        && skipName(number.end()) == number.end()) {
      readNumber();
    } else {
      refuseFractionWithUnit();
      if (Words.isNamePart(first)) {
        readWord();
      } else {
        readSign(first);
      }
    }
  }

  /** A whole number with a unit may be a name, so that is left to the checker. */
  private void refuseFractionWithUnit() {
    if (number.region(start, text.length()).lookingAt() && number.group().contains(".")) {
      String remedy = Words.unitRemedy(text.substring(start, skipName(number.end())));
      if (remedy != null) {
        throw new SyntaxError(start, "this number has a unit. " + remedy);
      }
    }
  }

  int skipSpace(int from) {
    int at = from;
    while (at < text.length()
        && (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at)))) {
      at++;
    }
    return at;
  }

  int skipName(int from) {
    int at = from;
    while (at < text.length() && Words.isNamePart(text.codePointAt(at))) {
      at = text.offsetByCodePoints(at, 1);
    }
    return at;
  }

  /** Returns whether the token is a comma with a digit on either side. */
  boolean isTightComma() {
    return is(",")
        && start > 0
        && end < text.length()
        && Character.isDigit(text.charAt(start - 1))
        && Character.isDigit(text.charAt(end));
  }

  private void readText(char quote) {
    int close = text.indexOf(quote, start + 1);
    if (close < 0) {
      throw new SyntaxError(start, "this text has no closing quote. Add " + quote + " at its end.");
    }
    end = close + 1;
    set(Kind.LITERAL, text.substring(start + 1, close));
  }

  private void readNumber() {
    end = number.end();
    String digits = number.group();
    float real = Float.parseFloat(digits);
    if (Float.isInfinite(real)) {
      throw new SyntaxError(start, "this number is too large for a float. Keep it below 3.4e38.");
    }
    if (digits.chars().allMatch(Character::isDigit)) {
      set(Kind.LITERAL, (long) Double.parseDouble(digits));
    } else {
      set(Kind.LITERAL, real);
    }
  }

  private void readWord() {
    end = skipName(start);
    String word = text.substring(start, end);
    switch (word) {
      case "and", "or", "not" -> set(Kind.SIGN, null);
      case "none" -> set(Kind.LITERAL, null);
      default -> set(Words.bool(word) == null ? Kind.NAME : Kind.LITERAL, Words.bool(word));
    }
  }

  private void readSign(int first) {
    for (String sign : SIGNS) {
      if (text.startsWith(sign, start)) {
        end = start + sign.length();
        set(Kind.SIGN, null);
        token =
            switch (sign) {
              case "!" -> "not";
              case "&&" -> "and";
              case "||" -> "or";
              default -> sign;
            };
        return;
      }
    }
    throw new SyntaxError(
        start,
        Words.isCurlyQuote(first)
            ? Words.CURLY_QUOTES
            : Words.describe(first) + " has no meaning in an expression. " + remedy(first));
  }

  private static String remedy(int stray) {
    return switch (stray) {
      case '&' -> "Write 'and'.";
      case '|' -> "Write 'or'.";
      case '.' ->
          "Paths of states use '/', a component's field goes by the name of its variable, and other text needs quotes.";
      case ';' -> "Remove it; several actions are written as a list.";
      case 0x2212, 0x2013, 0x2014 -> "Write a plain '-'.";
      case 0x2264, 0x2265, 0x2260 -> "Write '<=', '>=' or '!='.";
      default -> "Remove it, or put text in quotes.";
    };
  }

  private void set(Kind kind, @Nullable Object value) {
    this.kind = kind;
    this.value = value;
    token = text.substring(start, end);
  }
}
