package dev.hfsm.bench.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * What a run measured for one call.
 *
 * @param mean in nanoseconds
 * @param p99 the 99th percentile of the calls, in nanoseconds
 * @param counters JMH's secondary results, by name
 */
record Score(double mean, double p99, Map<String, Double> counters) {
  /** Returns the median of each figure over some forks. */
  static Score median(List<Score> forks) {
    Map<String, Double> counters = new HashMap<>();
    for (String name : forks.get(0).counters.keySet()) {
      counters.put(name, median(forks, score -> score.counter(name)));
    }
    return new Score(median(forks, Score::mean), median(forks, Score::p99), counters);
  }

  private static double median(List<Score> forks, ToDoubleFunction<Score> figure) {
    double[] sorted = forks.stream().mapToDouble(figure).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  double counter(String name) {
    return counters.getOrDefault(name, Double.NaN);
  }
}
