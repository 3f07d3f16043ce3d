package dev.hfsm.internal.scenario;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.StateNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The names that a chart uses for one purpose, sorted and each once. */
final class Uses {
  private Uses() {}

  /** Returns the keys of the bindings that field variables read. */
  static List<String> fields(ChartModel chart) {
    return all(chart, state -> Stream.of(state.variables).map(variable -> variable.spec.from()));
  }

  static List<String> tasks(ChartModel chart) {
    return all(
        chart, state -> Optional.ofNullable(state.spec.task()).map(Invocation::word).stream());
  }

  static List<String> components(ChartModel chart) {
    return all(chart, state -> state.spec.components().stream());
  }

  static List<String> tags(ChartModel chart) {
    return all(chart, state -> state.spec.tags().stream());
  }

  private static List<String> all(ChartModel chart, Function<StateNode, Stream<String>> names) {
    return Stream.of(chart.states)
        .flatMap(names)
        .filter(Objects::nonNull)
        .distinct()
        .sorted()
        .toList();
  }
}
