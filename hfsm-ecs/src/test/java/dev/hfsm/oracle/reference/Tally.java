package dev.hfsm.oracle.reference;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts how often each key, call and refusal came into play. */
public final class Tally {
  private final Map<String, long[]> counts = new HashMap<>();

  public void count(String feature) {
    counts.computeIfAbsent(feature, name -> new long[1])[0]++;
  }

  void countAll(List<String> features) {
    features.forEach(this::count);
  }

  public long of(String feature) {
    return counts.containsKey(feature) ? counts.get(feature)[0] : 0;
  }
}
