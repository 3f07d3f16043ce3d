package dev.hfsm.bench.report;

import java.util.Map;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Mode;

/** One fork of JMH. Sections that ask for equal runs share the result. */
record Run(String benchmark, String method, Map<String, String> parameters, Mode mode) {
  static Run of(Class<?> benchmark, String method, int agents) {
    return new Run(benchmark.getName(), method, Map.of(), Mode.AverageTime).with("agents", agents);
  }

  Run with(String parameter, Object value) {
    Map<String, String> more = new TreeMap<>(parameters);
    more.put(parameter, value.toString());
    return new Run(benchmark, method, more, mode);
  }

  /** Returns the run that times its frames one by one. */
  Run sampled() {
    return new Run(benchmark, method, parameters, Mode.SampleTime);
  }

  String label() {
    return benchmark.substring(benchmark.lastIndexOf('.') + 1) + "." + method + " " + parameters;
  }
}
