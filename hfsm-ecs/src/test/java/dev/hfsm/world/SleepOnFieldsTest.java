package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Component;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A sleeper whose field changes takes what its pass would have chosen, with or without one. */
class SleepOnFieldsTest {
  private static final String VARIABLES =
      """
      variables:
        heat: {type: float, from: Probe.heat}
        load: {type: float, from: Probe.load}
        level: {type: int, from: Probe.level}
      """;
  private static final float[] VALUES = {
    Float.NEGATIVE_INFINITY,
    -3,
    -2,
    -1.5f,
    -0f,
    0,
    Float.MIN_VALUE,
    1,
    2,
    2.5f,
    3,
    Float.POSITIVE_INFINITY,
    Float.NaN,
    Float.intBitsToFloat(0xFFC00000)
  };

  public static final class Probe extends Component {
    public float heat;
    public float load;
    public int level;
    public boolean lit;
  }

  private static Machine machine(String yaml) {
    return file(VARIABLES + yaml)
        .bind(new Vocabulary().components(Probe.class))
        .condition("lit", agent -> agent.world().getMapper(Probe.class).get(agent.entity()).lit)
        .build();
  }

  @Test
  void theFirstTransitionWinsAndANaNPassesNoComparison() {
    Machine machine =
        machine(
            """
            states:
              idle:
                transitions:
                  - {to: laden, when: load > 1}
                  - {to: hot, when: heat > 1}
                  - {to: bright, when: lit()}
                  - {to: high, when: level > 1}
              laden: {}
              hot: {}
              bright: {}
              high: {}
            """);
    Arena arena = new Arena(machine);
    int[] entities = arena.add(machine, 5);
    List<Probe> probes = IntStream.of(entities).mapToObj(e -> arena.part(e, Probe.class)).toList();
    arena.tick(3);
    probes.get(0).heat = 2;
    probes.get(1).heat = 2;
    probes.get(1).load = 2;
    probes.get(2).heat = Float.NaN;
    probes.get(3).level = 2;
    probes.get(3).lit = true;
    probes.get(4).level = 2;
    arena.tick();
    assertThat(IntStream.of(entities).mapToObj(arena.hfsm::path))
        .containsExactly("/hot", "/laden", "/idle", "/bright", "/high");
  }

  @Test
  void aChoiceEndsWithTheMachineThatALaterConditionTakesAway() {
    boolean[] swaps = {false};
    List<Integer> greeted = new ArrayList<>();
    Machine spare =
        file("name: spare\nstates: {a: {transitions: {to: b, when: after(9)}}, b: {enter: greet()}}")
            .action("greet", agent -> greeted.add(agent.entity()))
            .build();
    Machine burning = machine("states: {a: {transitions: {to: b, when: heat > 1}}, b: {}}");
    Machine meddler =
        file("name: meddler\nstates: {a: {transitions: {to: b, when: swap()}}, b: {}}")
            .condition(
                "swap",
                agent -> {
                  if (swaps[0]) {
                    swaps[0] = false;
                    agent.hfsm().remove(0);
                    agent.hfsm().remove(1);
                    agent.hfsm().add(1, spare);
                  }
                  return false;
                })
            .build();
    Arena arena = new Arena(burning, spare, meddler);
    List<Probe> probes =
        IntStream.of(arena.add(burning, 3)).mapToObj(e -> arena.part(e, Probe.class)).toList();
    arena.add(meddler);
    arena.tick(3);
    probes.forEach(probe -> probe.heat = 2);
    swaps[0] = true;
    arena.tick(2);
    assertThat(arena.faults).isEmpty();
    assertThat(greeted).isEmpty();
    assertThat(arena.hfsm.has(0)).isFalse();
    assertThat(IntStream.of(1, 2).mapToObj(arena.hfsm::path)).containsExactly("/a", "/b");
  }

  static IntStream seeds() {
    return IntStream.range(0, 24);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void sleepChangesNoResultOfARandomChart(int seed) {
    List<String> asleep = play(seed, true);
    assertThat(asleep.stream().distinct()).hasSizeGreaterThan(1);
    assertThat(asleep).isEqualTo(play(seed, false));
  }

  /** Few fields change in a frame, so that rows sleep and their bands come and go. */
  private static List<String> play(int seed, boolean sleep) {
    Random random = new Random(seed);
    // Limits below zero are compared in another way, so only some towns have any.
    int lowest = seed % 2 == 0 ? 0 : -2;
    Machine[] machines = {randomChart("one", random, lowest), randomChart("two", random, lowest)};
    Arena arena = new Arena(new HfsmPlugin(machines).sleep(sleep));
    int[] entities = IntStream.range(0, 200).map(each -> arena.add(machines[each % 2])).toArray();
    List<Probe> probes = IntStream.of(entities).mapToObj(e -> arena.part(e, Probe.class)).toList();
    List<String> paths = new ArrayList<>();
    for (int frame = 0; frame < 120; frame++) {
      for (int write = 0; write < 12; write++) {
        Probe probe = probes.get(random.nextInt(probes.size()));
        probe.heat = random.nextBoolean() ? VALUES[random.nextInt(VALUES.length)] : probe.heat;
        probe.load = random.nextBoolean() ? VALUES[random.nextInt(VALUES.length)] : probe.load;
        probe.level = random.nextInt(3) == 0 ? random.nextInt(7) - 3 : probe.level;
        probe.lit ^= random.nextInt(4) == 0;
      }
      arena.hfsm.setInterval(entities[random.nextInt(entities.length)], 1 + random.nextInt(3));
      arena.tick();
      IntStream.of(entities).mapToObj(arena.hfsm::path).forEach(paths::add);
    }
    assertThat(arena.faults).isEmpty();
    return paths;
  }

  private static Machine randomChart(String name, Random random, int lowest) {
    StringBuilder yaml = new StringBuilder("name: " + name + "\nstates:\n");
    for (int state = 0; state < 4; state++) {
      yaml.append("  s").append(state).append(":\n    transitions:\n");
      for (int left = 1 + random.nextInt(3); left > 0; left--) {
        String when = randomTest(random, lowest);
        if (random.nextInt(3) == 0) {
          when += (random.nextBoolean() ? " and " : " or ") + randomTest(random, lowest);
        }
        yaml.append("      - {to: s%d, when: %s}\n".formatted((state + left) % 4, when));
      }
    }
    return machine(yaml.toString());
  }

  private static String randomTest(Random random, int lowest) {
    String comparison =
        List.of("heat", "load", "level").get(random.nextInt(3))
            + List.of(" < ", " <= ", " > ", " >= ", " > ", " == ").get(random.nextInt(6))
            + (lowest + random.nextInt(3 - lowest));
    return switch (random.nextInt(10)) {
      case 0 -> "lit()";
      case 1 -> "after(1)";
      case 2 -> "not (" + comparison + ")";
      default -> comparison;
    };
  }
}
