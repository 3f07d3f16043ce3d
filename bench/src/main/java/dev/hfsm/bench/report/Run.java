package dev.hfsm.bench.report;

import java.util.Map;
import java.util.TreeMap;

/** A JMH method with its parameters. */
record Run(Class<?> benchmark, String method, Map<String, String> parameters) {
  static Run of(Class<?> benchmark, String method, int agents) {
    return new Run(benchmark, method, Map.of()).with("agents", agents);
  }

  Run with(String parameter, Object value) {
    Map<String, String> more = new TreeMap<>(parameters);
    more.put(parameter, value.toString());
    return new Run(benchmark, method, more);
  }

  String label() {
    return benchmark.getSimpleName() + "." + method + " " + parameters;
  }
}
