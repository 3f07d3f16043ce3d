package dev.hfsm.bench.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FootprintTest {
  @Test
  void aGuardCostsAtMost160Bytes() {
    // The three variables and the component's header alone are more than 24.
    assertThat(Footprint.perGuard(Contender.HFSM)).isBetween(24.0, (double) Footprint.MOST_BYTES);
  }
}
