package dev.hfsm.bench.workload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.bench.crowd.Contender;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadsTest {
  private static final int AGENTS = 1000;

  private record Outcome(int state, float total) {}

  @ParameterizedTest
  @EnumSource
  void thePeersAgreeOnEveryAgent(Workload workload) {
    List<Outcome> ours = run(workload, Contender.HFSM, 650);
    assertThat(ours.stream().map(Outcome::state).distinct()).hasSizeGreaterThan(1);
    assertThat(ours).anyMatch(outcome -> outcome.total > 0);
    assertThat(run(workload, Contender.GDX_AI, 650)).isEqualTo(ours);
    assertThat(run(workload, Contender.HAND_WRITTEN, 650)).isEqualTo(ours);
  }

  @Test
  void halfTheDancersChangeStateInAFrame() {
    List<Outcome> before = run(Workload.FLIPPING, Contender.HFSM, 10);
    List<Outcome> after = run(Workload.FLIPPING, Contender.HFSM, 11);
    assertThat(IntStream.range(0, AGENTS).filter(i -> before.get(i).state != after.get(i).state))
        .hasSize(AGENTS / 2);
  }

  @Test
  void theLargeChartIsInUseAllOver() {
    assertThat(run(Workload.STATES, Contender.HFSM, 600).stream().map(Outcome::state).distinct())
        .hasSizeGreaterThan(250);
  }

  private static List<Outcome> run(Workload workload, Contender contender, int frames) {
    Game game = workload.game(AGENTS);
    Population population = game.populate(contender);
    for (int frame = 0; frame < frames; frame++) {
      game.frame(population);
    }
    return Arrays.stream(game.entities)
        .mapToObj(entity -> new Outcome(population.state(entity), game.totals[entity]))
        .toList();
  }
}
