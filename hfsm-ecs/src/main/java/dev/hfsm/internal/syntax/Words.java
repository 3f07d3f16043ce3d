package dev.hfsm.internal.syntax;

import dev.hfsm.chart.Hook;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What names and numbers look like, in expressions and in files alike. */
public final class Words {
  /** A number without its sign. */
  public static final Pattern NUMBER =
      Pattern.compile("(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?[fF]?");

  public static final String DECIMAL_COMMA =
      "A decimal comma is not read; write a point, as in 0.5.";
  public static final String CURLY_QUOTES =
      "curly quotes do not quote text. Use straight ones, ' or \".";

  private static final Set<String> KEYWORDS = Set.of("and", "or", "not", "none");

  private static final Pattern TIME =
      Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?|\\.\\d{1,9}) ?(ms|s|secs?|seconds?)");

  private static final Pattern NAME_START = Pattern.compile("(?<![\\p{L}\\d_.])[\\p{L}_]");

  private Words() {}

  /** Returns whether text that stands where a literal is expected holds a name. */
  public static boolean mayNameConstant(String text) {
    String word = text.strip();
    return NAME_START.matcher(word).find() && bool(word) == null && unitRemedy(word) == null;
  }

  /** Says how to write a time that has a unit, such as {@code 2s}; null for any other word. */
  public static @Nullable String unitRemedy(String word) {
    Matcher time = TIME.matcher(word);
    if (!time.matches()) {
      return null;
    }
    BigDecimal seconds =
        new BigDecimal(time.group(1)).movePointLeft(time.group(2).equals("ms") ? 3 : 0);
    return "Times are seconds without a unit: write "
        + seconds.stripTrailingZeros().toPlainString()
        + ".";
  }

  /** Returns whether a name may hold a character. Many scripts need marks and joiners. */
  public static boolean isNamePart(int c) {
    return c == '_' || Character.isLetterOrDigit(c) || isMark(c) || c == 0x200c || c == 0x200d;
  }

  /** Returns whether text is the name of a component or a field, such as {@code Health.hp}. */
  public static boolean isQualifiedName(String name) {
    return !name.isEmpty()
        && name.codePoints().allMatch(c -> isNamePart(c) || c == '.' || c == '$');
  }

  /** Returns whether a character combines with the letter before it. */
  public static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }

  public static boolean isCurlyQuote(int c) {
    return (c >= 0x2018 && c <= 0x201f) || c == 0xab || c == 0xbb;
  }

  /** Returns the value of one of YAML's spellings of true and false, or null. */
  public static @Nullable Boolean bool(String word) {
    return switch (word) {
      case "true", "True", "TRUE" -> true;
      case "false", "False", "FALSE" -> false;
      default -> null;
    };
  }

  /** Returns whether an expression would read a word as something other than a name. */
  public static boolean isReserved(String word) {
    return KEYWORDS.contains(word) || bool(word) != null || NUMBER.matcher(word).matches();
  }

  /** Returns an enum constant as files spell a value: {@code inner-first}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns a hook's key in files. */
  public static String key(Hook hook) {
    return of(hook).replace("-update", "Update");
  }

  /** Names a character so that an invisible one can be found. */
  public static String describe(int c) {
    boolean visible =
        c > ' '
            && !Character.isSpaceChar(c)
            && !Character.isISOControl(c)
            && Character.getType(c) != Character.FORMAT;
    if (visible) {
      return "'" + Character.toString(c) + "'";
    }
    return c == ' '
        ? "a space"
        : String.format(Locale.ROOT, "U+%04X (%s)", c, Character.getName(c));
  }
}
