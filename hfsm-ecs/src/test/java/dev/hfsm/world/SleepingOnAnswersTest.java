package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.HfsmPlugin;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * An entity that sleeps on the game's answers is asked what a pass would ask, by the right code.
 */
class SleepingOnAnswersTest {
  private static final String ALARM =
      "states: {calm: {transitions: {to: alert, when: rings()}}, alert: {}}";
  private static final int CROWD = 10;

  private final List<String> calls = new ArrayList<>();
  private int frame;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{to: b, when: is(1)}, {to: c, when: is(2)}, {to: b, when: is(3)}, {to: c, when: is(4)}, {to: b, when: is(5)}",
        "{to: b, when: not is(1) and is(2)}, {to: c, when: is(3) or is(4) and is(5)}",
        "{to: b, when: is(own)}, {to: c, when: is(2) or is(whole)}",
        "{to: b, when: level() > 90}, {to: c, when: is(1)}",
        "{to: b, when: not (level() <= 90)}, {to: c, when: is(1) and depth(2) == 7}",
        "{to: b, when: level() > 90}, {to: c, when: level() < 5}",
        "{to: b, when: after(2)}, {to: c, when: is(1)}, {push: b, when: is(2)}"
      })
  void sleepChangesNeitherTheStatesNorTheCalls(String transitions) {
    List<String> awake = run(transitions, false);

    assertThat(awake).anyMatch(line -> line.endsWith("/b")).anyMatch(line -> line.endsWith("/c"));
    assertThat(awake).doesNotHaveDuplicates();
    assertThat(run(transitions, true)).isEqualTo(awake);
  }

  /** Returns, sorted, every call and every entity's state in each frame. */
  private List<String> run(String transitions, boolean sleep) {
    Machine machine =
        file("""
            variables: {own: {type: float, default: 6}, whole: {type: int, default: 20}}
            any: {to: c, when: is(0)}
            states:
              a: {transitions: [%s]}
              b: {transitions: {to: a, when: level() < 50}}
              c: {transitions: {to: a, when: after(0.5)}}
            """
                .formatted(transitions))
            .condition(
                "is", agent -> luck(agent, "is", agent.floatArgument(0)) < 10, Parameter.FLOAT)
            .measure("level", agent -> luck(agent, "level", 0))
            .measure(
                "depth", agent -> luck(agent, "depth", agent.floatArgument(0)) % 8, Parameter.FLOAT)
            .build();
    calls.clear();
    try (Arena arena = new Arena(new HfsmPlugin(machine).sleep(sleep))) {
      int[] entities = arena.add(machine, 100);
      Random random = new Random(0);
      for (frame = 0; frame < 80; frame++) {
        arena.hfsm.set(random.nextInt(entities.length), "own", 6f + random.nextInt(9));
        arena.hfsm.set(random.nextInt(entities.length), "whole", 20 + random.nextInt(9));
        arena.tick();
        IntStream.of(entities)
            .forEach(each -> calls.add(frame + " " + each + " " + arena.hfsm.path(each)));
      }
      assertThat(arena.faults).isEmpty();
    }
    Collections.sort(calls);
    return List.copyOf(calls);
  }

  /** Notes a call, and returns a number below 100 that lasts for some frames. */
  private int luck(Agent agent, String name, float argument) {
    calls.add(frame + " " + agent.entity() + " " + name + argument);
    int period = (frame + 3 * agent.entity() + (int) argument) / 12;
    return new Random((name + argument + " " + agent.entity() + " " + period).hashCode())
        .nextInt(100);
  }

  @Test
  void lambdasThatHaveCapturedOtherValuesKeepThem() {
    float[] limits = {1, 1, 3, -0f, 0f};
    float[] level = {-1};
    Machine[] machines =
        IntStream.range(0, limits.length)
            .mapToObj(each -> alarm("m" + each, above(level, limits[each])))
            .toArray(Machine[]::new);
    Arena arena = new Arena(machines);
    List.of(machines).forEach(machine -> arena.add(machine, CROWD));
    arena.tick(2);

    level[0] = 0;
    arena.tick();
    assertThat(alerted(arena, machines)).containsExactly(0, 0, 0, CROWD, 0);
    level[0] = 2;
    arena.tick();
    assertThat(alerted(arena, machines)).containsExactly(CROWD, CROWD, 0, CROWD, CROWD);
  }

  @Test
  void aMachineThatJoinsLaterIsNotAskedThroughTheLambdaOfAnother() {
    float[] near = {0};
    float[] far = {0};
    Machine[] machines = {alarm("first", above(near, 1)), alarm("second", above(far, 1))};
    Arena arena = new Arena(machines[0]);
    arena.add(machines[0], CROWD);
    arena.tick(3);
    arena.add(machines[1], CROWD);
    arena.tick(3);

    far[0] = 2;
    arena.tick();
    assertThat(alerted(arena, machines)).containsExactly(0, CROWD);
  }

  private static Condition above(float[] level, float limit) {
    return agent -> Float.compare(level[0], limit) > 0;
  }

  private static Machine alarm(String name, Condition rings) {
    return file("name: " + name + "\n" + ALARM).condition("rings", rings).build();
  }

  private static List<Integer> alerted(Arena arena, Machine[] machines) {
    return List.of(machines).stream().map(each -> arena.hfsm.count(each.state("alert"))).toList();
  }
}
