package dev.hfsm.internal.scenario;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A table of what was expected beside what happened. Only parts with a difference are shown. */
final class Comparison {
  /** How many rows of a long part are shown before its first difference, and from there on. */
  private static final int BEFORE = 10;

  private static final int AFTER = 30;
  private static final String NOTHING = "(nothing)";

  private final Map<String, List<Row>> parts = new LinkedHashMap<>();

  /** Lines up the common start and the common end, so that one missing line marks one row. */
  void lists(String title, List<String> expected, List<String> actual) {
    int shorter = Math.min(expected.size(), actual.size());
    int start = 0;
    while (start < shorter && expected.get(start).equals(actual.get(start))) {
      start++;
    }
    int end = 0;
    while (start + end < shorter
        && expected.get(expected.size() - 1 - end).equals(actual.get(actual.size() - 1 - end))) {
      end++;
    }
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < Math.max(expected.size(), actual.size()) - end; i++) {
      String left = i < expected.size() - end ? expected.get(i) : NOTHING;
      String right = i < actual.size() - end ? actual.get(i) : NOTHING;
      rows.add(new Row(left, right, i < shorter - end && left.equals(right)));
    }
    actual
        .subList(actual.size() - end, actual.size())
        .forEach(line -> rows.add(new Row(line, line, true)));
    rows(title, rows);
  }

  /** Gives each name a row, whichever side has it. */
  void sets(String title, List<String> expected, List<String> actual) {
    rows(
        title,
        Stream.concat(expected.stream(), actual.stream())
            .distinct()
            .sorted()
            .map(
                name ->
                    new Row(
                        expected.contains(name) ? name : NOTHING,
                        actual.contains(name) ? name : NOTHING,
                        expected.contains(name) && actual.contains(name)))
            .toList());
  }

  void rows(String title, List<Row> rows) {
    int first = rows.stream().map(Row::same).toList().indexOf(false);
    if (first < 0) {
      return;
    }
    int from = Math.max(0, first - BEFORE);
    int to = Math.min(rows.size(), first + AFTER);
    List<Row> shown = new ArrayList<>(rows.subList(from, to));
    if (from > 0) {
      shown.add(0, leftOut(from));
    }
    if (to < rows.size()) {
      shown.add(leftOut(rows.size() - to));
    }
    parts.put(title, shown);
  }

  private static Row leftOut(int count) {
    return new Row("(" + count + " more)", "", true);
  }

  /** Returns the table, or nothing if all is as expected. */
  List<String> lines() {
    if (parts.isEmpty()) {
      return List.of();
    }
    int width =
        parts.values().stream()
            .flatMap(List::stream)
            .mapToInt(row -> row.expected.length())
            .reduce("expected".length(), Math::max);
    String format = "%-10s %s %-" + width + "s   %s";
    List<String> lines =
        new ArrayList<>(List.of(String.format(format, "", " ", "expected", "actual")));
    parts.forEach(
        (title, rows) -> {
          for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            lines.add(
                String.format(
                        format, i == 0 ? title : "", row.same ? " " : ">", row.expected, row.actual)
                    .stripTrailing());
          }
        });
    return lines;
  }

  record Row(String expected, String actual, boolean same) {}
}
