package dev.hfsm.bench.soak;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BrawlTest {
  @Test
  void entitiesComeAndGoAndEveryStartHasItsStop() {
    Brawl brawl = new Brawl(100);
    brawl.run(3000);
    assertThat(brawl.started()).isGreaterThan(1000);
    assertThat(brawl.deletedByHooks()).isGreaterThan(50);
    assertThat(brawl.end()).isZero();
  }
}
