package dev.hfsm.bench.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of the {@link Tables} that a user asks for. */
final class Choice {
  private Choice() {}

  /** Returns the named tables and rows with the named contenders. An empty list means all. */
  static List<Section> of(List<String> names, List<String> contenders) {
    for (String name : names) {
      if (Tables.ALL.stream().flatMap(Choice::namesOf).noneMatch(name::equals)) {
        throw new IllegalArgumentException(
            "No table or row is named " + name + ". Choose from:\n" + menu());
      }
    }
    for (String contender : contenders) {
      if (!contenders().contains(contender)) {
        throw new IllegalArgumentException(
            "No contender is named " + contender + ". Choose from " + contenders() + ".\n");
      }
    }
    return Tables.ALL.stream()
        .filter(table -> names.isEmpty() || namesOf(table).anyMatch(names::contains))
        .map(
            table ->
                table.only(
                    row -> names.isEmpty() || names.contains(table.name()) || names.contains(row),
                    method -> contenders.isEmpty() || contenders.contains(method)))
        .toList();
  }

  static String menu() {
    return Tables.ALL.stream()
        .map(table -> "%-10s %s%n".formatted(table.name(), String.join(" ", table.rows())))
        .collect(Collectors.joining());
  }

  private static Stream<String> namesOf(Section table) {
    return Stream.concat(Stream.of(table.name()), table.rows().stream());
  }

  private static List<String> contenders() {
    return Tables.ALL.stream()
        .flatMap(table -> table.runs().stream())
        .flatMap(List::stream)
        .map(Run::method)
        .distinct()
        .toList();
  }
}
