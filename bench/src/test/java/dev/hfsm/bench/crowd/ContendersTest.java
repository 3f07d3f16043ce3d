package dev.hfsm.bench.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContendersTest {
  private static final int AGENTS = 1000;
  private static final int FRAMES = 2000;
  private static final List<String> STATES =
      List.of(
          "idle patrol rest investigate search chase windup strike recover reload flee dead"
              .split(" "));
  private static final Map<Load, List<Integer>> COUNTS =
      Map.of(
          Load.BUSY, List.of(134, 162, 9, 159, 235, 95, 15, 1, 26, 2, 2, 160),
          Load.CALM, List.of(133, 145, 10, 176, 249, 91, 12, 0, 21, 3, 0, 160));

  @ParameterizedTest
  @EnumSource(names = {"BUSY", "CALM"})
  void allEndInTheListedStatesAndAgreeOnEveryAgent(Load load) {
    Guards reference = run(Contender.HAND_WRITTEN, load);
    for (Contender contender : Contender.values()) {
      Guards guards = run(contender, load);
      if (contender == Contender.INPUTS_ONLY) {
        assertThat(each(agent -> guards.values(agent).distance()))
            .isEqualTo(each(agent -> reference.values(agent).distance()));
        continue;
      }
      List<String> states = each(guards::state);
      assertThat(STATES.stream().map(state -> Collections.frequency(states, state)))
          .as("%s", contender)
          .isEqualTo(COUNTS.get(load));
      assertThat(states).as("%s", contender).isEqualTo(each(reference::state));
      assertThat(each(guards::values)).as("%s", contender).isEqualTo(each(reference::values));
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "INPUTS_ONLY")
  void aSleeperWakesWhenApproachedAndSleepsAgainAfterAnHour(Contender contender) {
    Agents sleepers = contender.sleepers(2);
    sleepers.process();
    sleepers.setDistance(1, 9);
    sleepers.process();
    sleepers.setDistance(1, 40);
    for (int frame = 1; frame < 3600 * 60; frame++) {
      sleepers.process();
    }
    assertThat(List.of(sleepers.state(0), sleepers.state(1))).containsExactly("asleep", "awake");
    sleepers.process();
    assertThat(sleepers.state(1)).isEqualTo("asleep");
  }

  private static Guards run(Contender contender, Load load) {
    Guards guards = contender.guards(AGENTS);
    Inputs inputs = new Inputs(AGENTS, load);
    for (int frame = 0; frame < FRAMES; frame++) {
      inputs.writeNext(guards);
      guards.process();
    }
    return guards;
  }

  private static <T> List<T> each(IntFunction<T> read) {
    return IntStream.range(0, AGENTS).mapToObj(read).toList();
  }
}
