package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.HfsmPlugin;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sleep changes nothing at sizes that the random charts do not reach. */
class SleepTest {
  private static final int VARIABLES = 20;
  private static final float[] VALUES = {
    0, -0f, 1, 2, 3, -1, Float.NaN, Float.intBitsToFloat(-1), Float.POSITIVE_INFINITY
  };

  private int frame;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "v%1$d < 1 and v%2$d > 2",
        "v%1$d == 0 and is(v%2$d)",
        "v%1$d != 1 and hp > %2$d and not is(3)"
      })
  void inAStateWithMoreConjunctionsThanAreWorkedOutBeforehand(String condition) {
    String transitions =
        lines(
            VARIABLES / 2,
            i -> "      - {to: b, when: '%s'}".formatted(condition.formatted(2 * i, 2 * i + 1)));
    String states =
        "  a:\n    transitions:\n"
            + transitions
            + "\n  b:\n    transitions: {to: a, when: after(0.5)}";

    assertThat(entries(states, 200, true))
        .hasSizeGreaterThan(600)
        .isEqualTo(entries(states, 200, false));
  }

  @Test
  void inAWorldAndAChartThatAreTooLargeForTheCache() {
    int count = 70;
    String states =
        lines(
            count,
            i ->
                "  s%d:\n    transitions: [{to: s%d, when: v%d > 2}, {to: s%d, when: 'after(1, 9)'}]"
                    .formatted(i, (i + 7) % count, i % VARIABLES, (i + 1) % count));

    assertThat(entries(states, 9000, true))
        .hasSizeGreaterThan(18_000)
        .isEqualTo(entries(states, 9000, false));
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
  }

  /** Returns every entry of a state, in a run of random writes. */
  private List<String> entries(String states, int entities, boolean sleep) {
    String variables = lines(VARIABLES, i -> "  v%d: {type: float, default: 1}".formatted(i));
    Machine machine =
        file("variables:\n  hp: {type: float, from: hp}\n" + variables + "\nstates:\n" + states)
            .bind(Arena.field("hp", entity -> luck(entity, 0) % 24))
            .condition("is", this::is, Parameter.FLOAT)
            .build();
    List<String> entries = new ArrayList<>();
    try (Arena arena = new Arena(new HfsmPlugin(machine).sleep(sleep))) {
      arena.hfsm.addListener(
          new Listener() {
            @Override
            public void entered(int entity, State state) {
              entries.add(frame + " " + entity + " " + state);
            }
          });
      arena.add(machine, entities);
      Random random = new Random(0);
      for (frame = 0; frame < 60; frame++) {
        for (int write = 0; write < 60; write++) {
          arena.hfsm.set(
              random.nextInt(entities),
              "v" + random.nextInt(VARIABLES),
              VALUES[random.nextInt(VALUES.length)]);
        }
        arena.tick();
      }
      assertThat(arena.faults).isEmpty();
    }
    return entries;
  }

  private boolean is(Agent agent) {
    return luck(agent.entity(), agent.floatArgument(0)) % 3 == 0;
  }

  /** It changes for a few entities in each frame. */
  private int luck(int entity, float salt) {
    return new Random(Objects.hash(entity, salt, (frame + entity) / 20) * 0x9e3779b9L).nextInt(720);
  }
}
