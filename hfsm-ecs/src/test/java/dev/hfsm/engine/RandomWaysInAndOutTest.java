package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.EntityTransmuterFactory;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.MachineBuilder;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.IntVar;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.system.UpdateSystem;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Adds and removes machines in every way, from outside, from systems and from hooks, at random. */
class RandomWaysInAndOutTest {
  private final Set<Integer> living = new TreeSet<>();
  private final Set<Integer> withMachine = new TreeSet<>();
  private final List<Integer> deletedInFrame = new ArrayList<>();

  /** Each start of a machine has a number, which its events carry and its exit takes back. */
  private final Set<Integer> openLives = new HashSet<>();

  private int lives;
  private int eventsChecked;
  private boolean calm;
  private Random random;
  private Game game;
  private ComponentMapper<MachineComponent> handles;
  private Archetype archetype;

  private final class Meddler extends BaseSystem {
    @Override
    protected void processSystem() {
      meddle(3);
    }
  }

  private void bind(MachineBuilder builder, List<String> log) {
    IntVar life = builder.intVar("life", 0);
    Event mine = builder.event("mine");
    builder.onEnter(
        agent -> {
          agent.set(life, ++lives);
          openLives.add(lives);
          agent.send(mine, lives, random.nextFloat(), null);
          meddle(random.nextInt(8) / 7);
        });
    builder.handle(
        mine,
        agent -> {
          assertThat((int) agent.payload()).isEqualTo(agent.get(life));
          eventsChecked++;
        });
    builder.onUpdate(
        agent -> {
          assertThat(openLives).contains(agent.get(life));
          meddle(random.nextInt(50) / 49);
        });
    builder.onExit(
        agent -> {
          assertThat(openLives.remove(agent.get(life))).isTrue();
          meddle(random.nextInt(8) / 7);
        });
  }

  private void meddle(int times) {
    for (int i = 0; i < times && !calm; i++) {
      if (living.size() < 20 || random.nextInt(7) == 0) {
        create();
      } else if (random.nextInt(20) == 0 && !deletedInFrame.isEmpty()) {
        handles.create(deletedInFrame.get(0));
      } else {
        change(new ArrayList<>(living).get(random.nextInt(living.size())));
      }
    }
  }

  private void create() {
    boolean fromArchetype = random.nextBoolean();
    int entity = fromArchetype ? game.world.create(archetype) : game.world.create();
    living.add(entity);
    if (fromArchetype) {
      withMachine.add(entity);
    }
  }

  private void change(int entity) {
    int way = random.nextInt(3);
    if (random.nextInt(6) == 0) {
      living.remove(entity);
      withMachine.remove(entity);
      deletedInFrame.add(entity);
      game.world.delete(entity);
    } else if (withMachine.remove(entity)) {
      switch (way) {
        case 0 -> handles.remove(entity);
        case 1 ->
            new EntityTransmuterFactory(game.world)
                .remove(MachineComponent.class)
                .build()
                .transmute(entity);
        default -> game.hfsm.remove(entity);
      }
    } else {
      give(entity, way);
    }
  }

  private void give(int entity, int way) {
    withMachine.add(entity);
    // Adding first runs pending exit hooks, which must not change this entity under the model.
    boolean wasCalm = calm;
    calm = true;
    switch (way) {
      case 0 -> handles.create(entity);
      case 1 ->
          new EntityTransmuterFactory(game.world)
              .add(MachineComponent.class)
              .build()
              .transmute(entity);
      default -> game.hfsm.add(entity, game.machine);
    }
    calm = wasCalm;
    if (random.nextInt(4) == 0) {
      game.hfsm.start(entity);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, false", "3, true", "4, true"})
  void rowsAndEntitiesAgreeAndEveryStartHasOneExit(long seed, boolean delayedRemoval) {
    random = new Random(seed);
    game =
        new Game(
            "states: {a: {}}",
            this::bind,
            new WorldConfigurationBuilder()
                .alwaysDelayComponentRemoval(delayedRemoval)
                .with(UpdateSystem.PRIORITY + 1, new Meddler()));
    handles = game.world.getMapper(MachineComponent.class);
    archetype = new ArchetypeBuilder().add(MachineComponent.class).build(game.world);
    Table table = Engine.of(game.world).crowds.of(game.machine).table;
    for (int frame = 1; frame <= 3000; frame++) {
      calm = frame % 5 == 0;
      meddle(6);
      game.tick(0.1f);
      deletedInFrame.clear();
      if (calm) {
        assertThat(
                IntStream.range(0, table.end())
                    .filter(row -> !table.leaving.contains(row))
                    .map(table.entities::get)
                    .filter(entity -> entity >= 0)
                    .sorted()
                    .boxed())
            .as("frame %d", frame)
            .containsExactlyElementsOf(withMachine);
        assertThat(openLives).hasSize(withMachine.size()).hasSize(game.hfsm.count(game.state("a")));
      }
    }
    assertThat(lives).isGreaterThan(5000);
    assertThat(eventsChecked).isGreaterThan(1000);
  }
}
