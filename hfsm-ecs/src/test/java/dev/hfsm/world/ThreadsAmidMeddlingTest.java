package dev.hfsm.world;

import static dev.hfsm.runtime.Parameter.FLOAT;
import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.Snapshot;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.ThreadSafe;
import dev.hfsm.system.UpdateSystem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * With threads, what a change of state means for an entity's conditions and update hooks is worked
 * out later. The game may do anything in the meantime.
 */
class ThreadsAmidMeddlingTest {
  private static final int SEATS_OF_A_BLOCK = 24;

  /** Just enough to be shared out, and too few when two have lost their machines. */
  private static final int CROWD = 2 * SEATS_OF_A_BLOCK + 1;

  private static final String CHART =
      """
      events: poke
      variables: {heat: {type: float, from: heat}, limit: float}
      states:
        a:
          update: toil(1)
          transitions: [{to: b, when: heat > 0.6}, {to: c, event: poke}]
        b:
          update: toil(2)
          transitions: [{to: c, when: hotter(limit)}, {to: a, when: heat < 0.3}, {to: d, event: poke}]
        c:
          transitions: [{to: d, when: heat < 0.5}, {to: a, when: after(2)}, {to: b, event: poke}]
        d:
          update: toil(3)
          transitions: [{to: a, when: heat * 2 > limit + 1}, {to: c, event: poke}]
      """;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void twoThreadsGiveTheResultsOfOne(int seed) {
    List<String> alone = new Game(seed, 1).play();
    assertThat(alone.stream().distinct()).hasSizeGreaterThan(alone.size() / 2);
    assertThat(new Game(seed, 2).play()).containsExactlyElementsOf(alone);
  }

  /** Meddles between frames, and as a system between the transitions and the updates. */
  private static final class Game extends BaseSystem {
    private final float[] heat = new float[CROWD];
    private final float[] work = new float[CROWD];
    private final Random random;
    private final Machine machine =
        file(CHART)
            .bind(
                Arena.field("heat", entity -> heat[entity])
                    .condition(
                        "hotter",
                        ThreadSafe.condition(a -> heat[a.entity()] > a.floatArgument(0)),
                        FLOAT)
                    .action(
                        "toil",
                        ThreadSafe.action(a -> work[a.entity()] += a.floatArgument(0) * a.delta()),
                        FLOAT))
            .build();
    private final Arena arena;
    private final Snapshot snapshot;

    Game(int seed, int threads) {
      random = new Random(seed);
      HfsmPlugin plugin = new HfsmPlugin(machine).threads(threads);
      WorldConfigurationBuilder game =
          new WorldConfigurationBuilder().with(UpdateSystem.PRIORITY + 1, this);
      arena = SmallBlocks.of(SEATS_OF_A_BLOCK, () -> new Arena(plugin, game));
      arena.add(machine, CROWD);
      snapshot = arena.capture();
    }

    List<String> play() {
      List<String> frames = new ArrayList<>();
      try (arena) {
        for (int frame = 0; frame < 400; frame++) {
          meddle();
          world.getSystem(UpdateSystem.class).setEnabled(random.nextInt(4) > 0);
          arena.tick();
          frames.add(paths() + Arrays.toString(work));
        }
        assertThat(arena.faults).isEmpty();
      }
      return frames;
    }

    private List<String> paths() {
      return IntStream.range(0, CROWD).filter(arena.hfsm::has).mapToObj(arena.hfsm::path).toList();
    }

    @Override
    protected void processSystem() {
      meddle();
    }

    private void meddle() {
      for (int deeds = 0; deeds < 12; deeds++) {
        int entity = random.nextInt(CROWD);
        if (arena.hfsm.has(entity)) {
          meddleWith(entity);
        } else {
          arena.hfsm.add(entity, machine);
        }
      }
      switch (random.nextInt(20)) {
        case 0 -> snapshot.capture();
        case 1 -> snapshot.restore();
        default -> {}
      }
    }

    private void meddleWith(int entity) {
      switch (random.nextInt(30)) {
        case 0 -> arena.hfsm.remove(entity);
        case 1 -> arena.hfsm.setTimeScale(entity, 1 + random.nextInt(2));
        case 2, 3 -> arena.hfsm.set(entity, "limit", random.nextFloat());
        case 4, 5, 6 -> arena.hfsm.goTo(entity, List.of("a", "b", "c", "d").get(random.nextInt(4)));
        case 7, 8, 9, 10, 11 -> arena.hfsm.send(entity, "poke");
        case 12 -> stepByHand(entity);
        default -> heat[entity] = random.nextFloat();
      }
    }

    /** Enough steps, at times, to leave more for later than a block keeps. */
    private void stepByHand(int entity) {
      arena.hfsm.deactivate(entity);
      for (int steps = random.nextInt(random.nextBoolean() ? 3 : 200); steps > 0; steps--) {
        heat[entity] = random.nextFloat();
        arena.hfsm.step(entity, Arena.DELTA);
      }
      arena.hfsm.activate(entity);
    }
  }
}
