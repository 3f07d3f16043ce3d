package dev.hfsm.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes numbers and Markdown tables, the same in every locale. */
final class Figures {
  private static final int DIGITS = 3;

  private Figures() {}

  /** Rounds to three significant digits, which is more than a benchmark can vouch for. */
  static String number(double value) {
    if (!Double.isFinite(value)) {
      return "n/a";
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(DIGITS));
    int decimals = Math.max(0, rounded.scale() + DIGITS - rounded.precision());
    return String.format(Locale.ROOT, "%,." + decimals + "f", rounded);
  }

  static String count(double value) {
    return Double.isFinite(value) ? String.format(Locale.ROOT, "%,.0f", value) : "n/a";
  }

  static String times(double ratio) {
    return Double.isNaN(ratio) ? "" : number(ratio) + "×";
  }

  /** Returns a table whose first columns are text, and the others numbers. */
  static String table(int textColumns, List<String> head, List<List<String>> rows) {
    List<String> rule =
        IntStream.range(0, head.size()).mapToObj(i -> i < textColumns ? "---" : "---:").toList();
    return Stream.concat(Stream.of(head, rule), rows.stream())
        .map(cells -> "| " + String.join(" | ", cells) + " |\n")
        .collect(Collectors.joining());
  }
}
