package dev.hfsm.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.hfsm.oracle.reference.Tally;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the engine to the interpreter on random worlds and scripts, and its runs to each other. The
 * properties {@code oracle.seed} and {@code oracle.charts} set the seed of the first world, and the
 * least number of charts in all of them.
 */
class EngineAgreesWithInterpreterTest {
  /** Enough to exercise everything; a smaller run serves to repeat a failure. */
  private static final int QUICK_SHARE = 600;

  /** Each of these has shown a fault that only one world in thousands shows. */
  @ParameterizedTest
  @ValueSource(longs = {1392, 4732, 5406, 8477, 103219, 103508, 103612, 201898, 203325, 206820})
  void onRareCases(long seed) {
    assertThatNoException().isThrownBy(() -> RandomCase.draw(seed).check(new Tally()));
  }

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
