package dev.hfsm.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.oracle.RandomCase.Variant;
import dev.hfsm.oracle.reference.Tally;
import org.junit.jupiter.api.Test;

/**
 * Holds the engine to the interpreter on random charts and scripts. The properties {@code
 * oracle.seed} and {@code oracle.charts} set the first seed and the number of charts.
 */
class EngineAgreesWithInterpreterTest {
  /** Enough to exercise everything; a smaller run serves to repeat a failure. */
  private static final int QUICK_SHARE = 400;

  @Test
  void onRandomCharts() {
    long first = Long.getLong("oracle.seed", 0);
    int charts = Integer.getInteger("oracle.charts", QUICK_SHARE);
    Tally tally = new Tally();

    for (long seed = first; seed < first + charts; seed++) {
      RandomCase randomCase = new RandomCase(seed, tally);
      for (Variant variant : Variant.values()) {
        randomCase.check(variant);
      }
    }

    if (charts >= QUICK_SHARE) {
      assertThat(Coverage.counts(tally))
          .allSatisfy((feature, count) -> assertThat(count).as(feature).isPositive());
    }
  }
}
