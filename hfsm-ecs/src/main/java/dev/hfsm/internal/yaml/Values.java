package dev.hfsm.internal.yaml;

import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.syntax.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads nodes as values of a type. A wrong one is reported and gives null, or nothing. */
public final class Values {
  private static final Pattern SIGNED = Pattern.compile("[-+]?" + Words.NUMBER.pattern());
  private static final Pattern INFINITY = Pattern.compile("[-+]?\\.(inf|Inf|INF)");
  private static final Pattern HEXADECIMAL = Pattern.compile("0x[0-9a-fA-F]{1,8}");

  private Values() {}

  public static @Nullable Text text(Node node, Problems problems) {
    if (node instanceof Node.Scalar scalar) {
      return scalar.text();
    }
    problems.error(
        node.place(),
        "text is expected here, not "
            + describe(node)
            + ". "
            + (node instanceof Node.Mapping
                ? "If it holds ': ', put it in quotes."
                : "Give a single value."));
    return null;
  }

  public static @Nullable Boolean bool(Node node, Problems problems) {
    Boolean value = Words.bool(word(node));
    if (value == null) {
      problems.error(node.place(), describe(node) + " is not a bool. Write true or false.");
    }
    return value;
  }

  public static @Nullable Float number(Node node, Problems problems) {
    Double value = real(node, problems);
    if (value == null) {
      return null;
    }
    // Rounded once, as the same digits are in an expression.
    boolean decimal = SIGNED.matcher(word(node)).matches();
    float rounded = decimal ? Float.parseFloat(word(node)) : value.floatValue();
    if (decimal && Float.isInfinite(rounded)) {
      problems.error(
          node.place(),
          describe(node) + " is too large for a float. Keep it below 3.4e38, or write .inf.");
      return null;
    }
    return rounded;
  }

  public static @Nullable Integer whole(Node node, Problems problems) {
    Double value = real(node, problems);
    if (value != null && value != value.intValue()) {
      problems.error(
          node.place(), describe(node) + " is not an int. Write a whole number that fits 32 bits.");
      return null;
    }
    return value == null ? null : value.intValue();
  }

  private static @Nullable Double real(Node node, Problems problems) {
    String word = word(node);
    if (SIGNED.matcher(word).matches()) {
      return Double.parseDouble(word);
    } else if (INFINITY.matcher(word).matches()) {
      return word.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    } else if (HEXADECIMAL.matcher(word).matches()) {
      return (double) Long.parseLong(word.substring(2), 16);
    }
    problems.error(
        node.place(),
        describe(node)
            + " is not a number. "
            + (SIGNED.matcher(word.replace(',', '.')).matches()
                ? Words.DECIMAL_COMMA
                : Objects.requireNonNullElse(
                    Words.unitRemedy(word), "Write one like 3, 0.5 or 1e3.")));
    return null;
  }

  /** Reads an enum constant, spelt as by {@link Words#of}. */
  public static <E extends Enum<E>> @Nullable E choice(
      Node node, Class<E> type, String what, Problems problems) {
    List<String> words = Arrays.stream(type.getEnumConstants()).map(Words::of).toList();
    int index = words.indexOf(word(node));
    if (index < 0) {
      problems.error(
          node.place(),
          describe(node) + " is not " + what + ". " + Names.suggest(word(node), words));
      return null;
    }
    return type.getEnumConstants()[index];
  }

  /** Reads a list, for which a single item may stand alone. */
  public static List<Node> list(@Nullable Node node) {
    if (node instanceof Node.Sequence sequence) {
      return sequence.items();
    }
    return node == null ? List.of() : List.of(node);
  }

  /** Gives null for a value that holds no names. The word {@code null} is one like any other. */
  public static @Nullable Node names(@Nullable Node node) {
    return node == null || (node.isNull() && !word(node).equalsIgnoreCase("null")) ? null : node;
  }

  public static List<Text> texts(@Nullable Node node, Problems problems) {
    return list(node).stream().map(item -> text(item, problems)).filter(Objects::nonNull).toList();
  }

  /**
   * Reads a map with keys of the user's choice. Nothing counts as an empty one.
   *
   * @param what for the error, such as {@code a state}
   */
  public static List<Node.Entry> entries(@Nullable Node node, String what, Problems problems) {
    return entries(node, what, "", problems);
  }

  /**
   * Reads a map likewise.
   *
   * @param example of the right form, for the error; may be empty
   */
  public static List<Node.Entry> entries(
      @Nullable Node node, String what, String example, Problems problems) {
    if (node instanceof Node.Mapping mapping) {
      return mapping.entries();
    }
    if (node != null && !node.isNull()) {
      problems.error(
          node.place(),
          what
              + " must be a map, not "
              + describe(node)
              + (example.isEmpty() || word(node).contains(":")
                  ? ". Write each entry as 'key: value', with a space after the colon."
                  : ". Write it like " + example + "."));
    }
    return List.of();
  }

  private static String word(Node node) {
    return node instanceof Node.Scalar scalar ? scalar.value().strip() : "";
  }

  private static String describe(Node node) {
    if (node instanceof Node.Scalar scalar) {
      return Problems.quote(scalar.value());
    }
    return node instanceof Node.Mapping ? "a map" : "a list";
  }
}
