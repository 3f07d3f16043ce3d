package dev.hfsm.internal.yaml;

import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Finds calls that YAML cut at a comma inside brackets or braces. Each is reported once and put
 * together again, so that its pieces cause no further errors.
 */
final class CutText {
  /** No call has more arguments; the bound keeps the search linear. */
  private static final int PIECES = 32;

  private CutText() {}

  static List<Node> mendItems(List<Node> items, Problems problems) {
    List<Node> mended = new ArrayList<>();
    int at = 0;
    while (at < items.size()) {
      Node first = items.get(at++);
      List<String> rest = rest(first, at, items.size(), i -> plain(items.get(i)));
      mended.add(join(first, rest, problems));
      at += rest.size();
    }
    return mended;
  }

  static List<Node.Entry> mendEntries(List<Node.Entry> entries, Problems problems) {
    List<Node.Entry> mended = new ArrayList<>();
    int at = 0;
    while (at < entries.size()) {
      Node.Entry first = entries.get(at++);
      List<String> rest =
          rest(
              first.value(),
              at,
              entries.size(),
              i -> entries.get(i).value().isNull() ? entries.get(i).key().value() : "");
      mended.add(new Node.Entry(first.key(), join(first.value(), rest, problems)));
      at += rest.size();
    }
    return mended;
  }

  /** Returns the following pieces that close what the first leaves open, or none. */
  private static List<String> rest(Node first, int from, int size, IntFunction<String> pieces) {
    List<String> rest = new ArrayList<>();
    int open = balance(plain(first));
    while (open > 0) {
      int next = from + rest.size();
      String piece = next < size && rest.size() < PIECES ? pieces.apply(next) : "";
      if (piece.isEmpty()) {
        return List.of();
      }
      rest.add(piece);
      open += balance(piece);
    }
    return rest;
  }

  private static Node join(Node first, List<String> rest, Problems problems) {
    if (rest.isEmpty()) {
      return first;
    }
    String whole = plain(first) + ", " + String.join(", ", rest);
    problems.error(
        first.place(),
        "YAML cuts text at a comma inside [ ] and { }. Put "
            + Problems.quote(whole)
            + " in quotes"
            + (whole.matches("(?s).*\\(\\d+, \\d+\\).*")
                ? ", or write a point if that is a decimal comma."
                : "."));
    return new Node.Scalar(new Text(whole, first.place(), 0), false);
  }

  private static String plain(Node node) {
    return node instanceof Node.Scalar scalar && scalar.plain() ? scalar.value() : "";
  }

  private static int balance(String text) {
    return text.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
  }
}
