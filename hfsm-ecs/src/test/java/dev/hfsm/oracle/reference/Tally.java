package dev.hfsm.oracle.reference;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts how often each key, call and refusal came into play. */
public final class Tally {
  private final Map<String, long[]> counts = new HashMap<>();

  private long total;

  public void count(String feature) {
    total++;
    counts.computeIfAbsent(feature, name -> new long[1])[0]++;
  }

  void countAll(List<String> features) {
    features.forEach(this::count);
  }

  public long total() {
    return total;
  }

  public long of(String feature) {
    return counts.containsKey(feature) ? counts.get(feature)[0] : 0;
  }
}
