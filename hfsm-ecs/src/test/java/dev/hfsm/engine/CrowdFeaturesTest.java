package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hfsm.MachineBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only shows in a crowd or over a long time. */
class CrowdFeaturesTest {
  private static final float FRAME = 1 / 60f;

  private static Game crowd(int size, String yaml, BiConsumer<MachineBuilder, List<String>> bind) {
    Game game = new Game(yaml, bind);
    IntStream.range(0, size).forEach(each -> game.add());
    return game;
  }

  @Test
  void aRandomWaitHasTheMeanOfItsRangePlusHalfAFrame() {
    double[] total = {0};
    Game game =
        crowd(
            100_000,
            "states: {wait: {transitions: [{to: done, when: 'after(2, 5)'}]}, done: {}}",
            (builder, log) ->
                builder.state("wait").onExit(agent -> total[0] += agent.timeInState()));
    game.tick(FRAME, 120);
    assertThat(game.hfsm.count(game.state("done"))).isZero();
    game.tick(FRAME, 182);
    assertThat(game.hfsm.count(game.state("done"))).isEqualTo(100_000);
    assertThat(total[0] / 100_000).isCloseTo(3.5 + FRAME / 2, within(0.035));
  }

  @Test
  void childrenAreSelectedInProportionToTheirWeights() {
    Game game =
        crowd(
            100_000,
            "{select: random, states: {rare: {weight: 1}, never: {weight: 0}, common: {weight: 3}}}",
            (builder, log) -> {});
    game.tick(FRAME);
    assertThat(game.hfsm.count(game.state("rare"))).isCloseTo(25_000, within(1000));
    assertThat(game.hfsm.count(game.state("common"))).isCloseTo(75_000, within(1000));
    assertThat(game.hfsm.count(game.state("never"))).isZero();
  }

  @Test
  void aDrawDependsOnTheSeedAndNotOnTheOtherEntities() {
    Game game =
        crowd(
            500,
            "{variables: {x: float}, update: 'x = x + random(0, 1)', states: {a: {}}}",
            (builder, log) -> {});
    game.hfsm.setSeed(3, 42);
    game.hfsm.setSeed(444, 42);
    game.tick(FRAME, 10);
    assertThat(game.hfsm.valueOf(3, "x"))
        .isEqualTo(game.hfsm.valueOf(444, "x"))
        .isNotEqualTo(game.hfsm.valueOf(4, "x"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 15})
  void aCarriedLoopOfJobsYieldsTheSameAtAnyInterval(int interval) {
    Game game =
        crowd(
            20,
            "{variables: {jobs: int}, states: {work: {transitions: [{to: work, when: after(0.7), carry: true, do: jobs = jobs + 1}]}}}",
            (builder, log) -> {});
    IntStream.range(0, 20).forEach(entity -> game.hfsm.setInterval(entity, interval));
    game.tick(FRAME, 10 * 60 * 60);
    assertThat(
            IntStream.range(0, 20).mapToObj(entity -> (Integer) game.hfsm.valueOf(entity, "jobs")))
        .allMatch(jobs -> jobs == 856 || jobs == 857);
  }

  @Test
  void turnsAreSpreadEvenlyAndTheirDeltasAddUp() {
    Game game =
        crowd(
            800,
            "states: {a: {}}",
            (builder, log) -> builder.onUpdate(agent -> log.add("" + agent.delta())));
    IntStream.range(0, 800).forEach(entity -> game.hfsm.setInterval(entity, 8));
    game.tick(0.125f, 8);
    assertThat(game.logged()).hasSize(800);
    for (int frame = 0; frame < 8; frame++) {
      game.tick(0.125f);
      assertThat(game.logged()).hasSizeBetween(97, 103).containsOnly("1.0");
    }
  }

  @Test
  void aCostlyConditionIsAskedOncePerPeriodAndSpreadEvenly() {
    Game game =
        crowd(
            1000,
            "states: {a: {transitions: [{to: b, when: costly(), every: 0.25}]}, b: {}}",
            (builder, log) -> builder.condition("costly", agent -> !log.add("" + agent.entity())));
    game.tick(0.025f);
    game.logged();
    List<String> asked = new ArrayList<>();
    for (int frame = 0; frame < 10; frame++) {
      game.tick(0.025f);
      assertThat(game.log).hasSizeBetween(96, 104);
      asked.addAll(game.logged());
    }
    assertThat(asked).hasSize(1000).doesNotHaveDuplicates();
  }

  @Test
  void aTimeScaleStretchesTheClockAndZeroFreezesIt() {
    Game game = new Game("states: {a: {transitions: [{to: b, when: after(1)}]}, b: {}}");
    float[] scales = {2, 1, 0.5f, 0};
    Arrays.stream(new int[] {0, 1, 2, 3}).forEach(entity -> game.started());
    game.tick(0.125f);
    IntStream.range(0, 4).forEach(entity -> game.hfsm.setTimeScale(entity, scales[entity]));
    List<Integer> arrived = new ArrayList<>();
    for (int frame = 0; frame < 16; frame++) {
      game.tick(0.125f);
      arrived.add(game.hfsm.count(game.state("b")));
    }
    assertThat(arrived).containsExactly(0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3);
  }

  @Test
  void aBadIntervalOrScaleIsRefused() {
    Game game = crowd(1, "states: {a: {}}", (builder, log) -> {});
    assertThatThrownBy(() -> game.hfsm.setInterval(0, 0)).hasMessageContaining("from 1 to 60");
    assertThatThrownBy(() -> game.hfsm.setTimeScale(0, Float.NaN))
        .hasMessageContaining("at least 0");
    assertThat(game.hfsm.interval(0)).isEqualTo(1);
    assertThat(game.hfsm.timeScale(0)).isEqualTo(1);
  }
}
