package dev.hfsm.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.oracle.reference.Tally;
import org.junit.jupiter.api.Test;

/**
 * Holds the engine to the interpreter on random worlds and scripts, and its runs to each other. The
 * properties {@code oracle.seed} and {@code oracle.charts} set the seed of the first world, and the
 * least number of charts in all of them.
 */
class EngineAgreesWithInterpreterTest {
  /** Enough to exercise everything; a smaller run serves to repeat a failure. */
  private static final int QUICK_SHARE = 600;

  @Test
  void onRandomCharts() {
    int wanted = Integer.getInteger("oracle.charts", QUICK_SHARE);
    Tally tally = new Tally();

    int charts = 0;
    for (long seed = Long.getLong("oracle.seed", 0); charts < wanted; seed++) {
      RandomCase randomCase = RandomCase.draw(seed);
      try {
        randomCase.check(tally);
      } catch (Disagreement disagreement) {
        throw new Shrinker(randomCase, disagreement).shrink(seed);
      }
      charts += randomCase.charts().size();
    }

    if (charts >= QUICK_SHARE) {
      assertThat(Coverage.counts(tally))
          .allSatisfy((feature, count) -> assertThat(count).as(feature).isPositive());
    }
  }
}
