package dev.hfsm.oracle;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The seeded choices that make one case. */
final class Chance {
  /** What even a plain case mostly has, as the engine's fast paths are for these. */
  private static final Set<String> EVERYDAY =
      Set.of("after", "events", "enter", "update", "notes", "game conditions");

  private final SplittableRandom random;
  private final Map<String, Boolean> features = new HashMap<>();
  private final double richness;

  Chance(long seed) {
    random = new SplittableRandom(seed);
    richness = pick(0.03, 0.15, 0.3, 0.5, 0.75, 1.0);
  }

  /**
   * Returns whether to use a feature here. Each case leaves some features out altogether, because
   * the engine takes other paths for a chart that lacks them.
   */
  boolean uses(String feature, double probability) {
    return features.computeIfAbsent(
            feature, name -> of(EVERYDAY.contains(name) ? Math.max(richness, 0.6) : richness))
        && of(probability);
  }

  boolean of(double probability) {
    return random.nextDouble() < probability;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  @SafeVarargs
  final <T> T pick(T... options) {
    return options[below(options.length)];
  }

  <T> T from(List<T> options) {
    return options.get(below(options.size()));
  }

  <T extends Enum<T>> Set<T> subset(Class<T> type) {
    Set<T> subset = EnumSet.allOf(type);
    subset.removeIf(constant -> of(0.6));
    return subset;
  }

  /** Returns from one to {@code most} values. */
  <T> List<T> some(int most, Supplier<T> supplier) {
    List<T> values = new ArrayList<>();
    for (int i = below(most); i >= 0; i--) {
      values.add(supplier.get());
    }
    return values;
  }
}
