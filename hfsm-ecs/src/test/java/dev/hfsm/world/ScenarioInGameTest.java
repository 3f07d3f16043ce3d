package dev.hfsm.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.systems.IteratingSystem;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.Scenario;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Machine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scenarios on a real machine, in a world with the game's systems. */
class ScenarioInGameTest {
  private static final String TROLL =
      """
      variables: {hp: {type: int, from: Health.hp}}
      states:
        sleep: {task: dream(), transitions: [{to: burn, when: hp < 10}, {to: dead, when: failed()}]}
        burn: {components: Burning, task: findWater(), enter: scream(), transitions: {to: dead, when: isAsh()}}
        dead: {tags: still}
        mad: {enter: rage()}
      """;

  @TempDir Path folder;

  private final Fire fire = new Fire();
  private Machine troll;
  private Arena arena;
  private int entity;

  public static final class Health extends Component {
    public int hp = 10;
  }

  public static final class Burning extends Component {}

  public static final class Fire extends IteratingSystem {
    ComponentMapper<Health> healths;
    int screams;

    Fire() {
      super(Aspect.all(Burning.class, Health.class));
    }

    @Override
    protected void process(int burning) {
      healths.get(burning).hp -= 4;
    }
  }

  @BeforeEach
  void createWorld() throws IOException {
    Vocabulary words =
        new Vocabulary()
            .components(Health.class, Burning.class)
            .task("dream", (agent, ticket) -> {})
            .task("findWater", agent -> new CompletableFuture<>(), (agent, water) -> {})
            .action(
                "rage",
                agent -> {
                  throw new ArithmeticException("the real bug");
                });
    words
        .on(Fire.class)
        .action("scream", (own, agent) -> own.screams++)
        .condition("isAsh", (own, agent) -> own.healths.get(agent.entity()).hp <= 0);
    troll =
        MachineFile.load(Files.writeString(folder.resolve("troll.yaml"), TROLL))
            .bind(words)
            .build();
    arena = new Arena(new HfsmPlugin(troll), fire);
    entity = arena.world.create();
    arena.part(entity, Health.class);
  }

  private Scenario scenario(String yaml) throws IOException {
    return Scenario.load(Files.writeString(folder.resolve("s.yaml"), yaml)).get(0);
  }

  @Test
  void theGamesCodeAndSystemsRunAndAreTraced() throws IOException {
    arena.add(troll);
    scenario(
            """
            machine: troll.yaml
            steps:
              - {do: tick(1), variables: {hp: 10}, trace: [enter /, enter /sleep, task dream]}
              - do: [hp = 9, tick(1)]
                components: Burning
                trace: [exit /sleep, cancel dream, enter /burn, do scream, task findWater]
              - {do: [tick(1), saveAndLoad(), tick(1)], variables: {hp: 1}, trace: [task findWater]}
              - {do: tick(1), tags: still, components: [], trace: [exit /burn, cancel findWater, enter /dead]}
            """)
        .runIn(arena.world, entity);
    assertThat(arena.part(entity, Health.class).hp).isEqualTo(-3);
    assertThat(fire.screams).isEqualTo(2);
  }

  @Test
  void anEntitysOwnMachineNeedsNoFile() throws IOException {
    Scenario scenario = scenario("steps: {do: [start(), failTask(dream), tick(1)], active: /dead}");
    arena.hfsm.add(entity, troll);
    scenario.runIn(arena.world, entity);
    assertThat(arena.hfsm.path(entity)).isEqualTo("/dead");
    assertThatThrownBy(scenario::run).hasMessageContaining("the scenario has no machine");
  }

  @Test
  void whatTheGameThrowsIsTheFailuresCause() throws IOException {
    Scenario scenario = scenario("{machine: troll.yaml, steps: {do: goTo(mad)}}");
    assertThatThrownBy(() -> scenario.runIn(arena.world, entity))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("s.yaml:1:")
        .hasRootCauseInstanceOf(ArithmeticException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          steps: {do: tick(1), active: /dead};               > /dead
          steps: {do: "answer(isAsh, true)"};                The game's own code answers here
          steps: {do: scream()};                             Only the machine can call
          physicsStep: 0.5, steps: {do: tick(1)};            the world's physics step is 0.25
          machine: {states: {a: }}, steps: {do: tick(1)};    the entity has 'troll'
          """)
  void whatCannotHoldInThisWorldFails(String keys, String report) throws IOException {
    arena.hfsm.add(entity, troll);
    Scenario scenario = scenario("{" + keys + "}");
    assertThatThrownBy(() -> scenario.runIn(arena.world, entity))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(report);
  }
}
