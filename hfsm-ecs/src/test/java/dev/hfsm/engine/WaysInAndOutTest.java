package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.EntityTransmuterFactory;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Fault;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs with components removed at once, and with their removal delayed. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class WaysInAndOutTest {
  @Parameter boolean delayedRemoval;

  private Game game;
  private ComponentMapper<MachineComponent> handles;
  private Action inUpdate = agent -> {};
  private Action inExit = agent -> {};
  private final Last last = new Last();

  public static final class Tag extends Component {}

  private static final class Last extends BaseSystem {
    Runnable work = () -> {};

    @Override
    protected void processSystem() {
      Runnable once = work;
      work = () -> {};
      once.run();
    }
  }

  @BeforeEach
  void createWorld() {
    game =
        new Game(
            "{events: ping, variables: {n: int}, handle: {ping: log(ping)}, states: {a: {enter: log(enter), exit: log(exit)}}}",
            (builder, log) ->
                builder.onUpdate(agent -> inUpdate.run(agent)).onExit(agent -> inExit.run(agent)),
            new WorldConfigurationBuilder()
                .alwaysDelayComponentRemoval(delayedRemoval)
                .with(WorldConfigurationBuilder.Priority.LOW, last));
    handles = game.world.getMapper(MachineComponent.class);
  }

  private void assertFrameLogs(String... lines) {
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly(lines);
  }

  @Test
  void aMapperGivesTheOnlyMachineAndVariablesCanBeSetAtOnce() {
    int entity = game.world.create();
    handles.create(entity);
    game.hfsm.set(entity, "n", 3);
    assertFrameLogs("enter");
    assertThat(game.hfsm.valueOf(entity, "n")).isEqualTo(3);
    handles.remove(entity);
    assertFrameLogs("exit");
    assertThat(game.hfsm.has(entity)).isFalse();
  }

  @Test
  void anArchetypeAndAnEditGiveIt() {
    game.world.create(new ArchetypeBuilder().add(MachineComponent.class).build(game.world));
    game.world.edit(game.world.create()).create(MachineComponent.class).machine = "test";
    assertFrameLogs("enter", "enter");
  }

  @Test
  void transmutersGiveAndTakeIt() {
    int entity = game.world.create();
    new EntityTransmuterFactory(game.world).add(MachineComponent.class).build().transmute(entity);
    assertFrameLogs("enter");
    new EntityTransmuterFactory(game.world)
        .remove(MachineComponent.class)
        .build()
        .transmute(entity);
    assertFrameLogs("exit");
  }

  @Test
  void removalAndReAddingBetweenTwoFlushesStartsAfresh() {
    int entity = game.add();
    game.hfsm.set(entity, "n", 3);
    assertFrameLogs("enter");
    handles.remove(entity);
    handles.create(entity);
    assertFrameLogs("exit", "enter");
    assertThat(game.hfsm.valueOf(entity, "n")).isEqualTo(0);
  }

  @Test
  void removeFromOutsideRunsTheExitHooksAtOnce() {
    int entity = game.started();
    game.hfsm.remove(entity);
    assertThat(game.logged()).containsExactly("exit");
    game.hfsm.add(entity, game.machine);
    assertFrameLogs("enter");
  }

  @Test
  void anEntityCreatedAndDeletedBetweenTwoFlushesIsExited() {
    game.world.delete(game.started());
    assertFrameLogs("exit");
    assertThat(game.hfsm.count(game.state("/"))).isZero();
  }

  @Test
  void aHookMayDeleteItsOwnEntity() {
    inUpdate = agent -> agent.world().delete(agent.entity());
    game.started();
    assertFrameLogs("exit");
    assertFrameLogs();
  }

  @Test
  void aHookMaySwapItsOwnMachine() {
    inUpdate =
        agent -> {
          inUpdate = nobody -> {};
          game.hfsm.remove(agent.entity());
          game.hfsm.add(agent.entity(), game.machine);
        };
    game.started();
    assertFrameLogs("exit");
    assertFrameLogs("enter");
  }

  @Test
  void exitHooksReadComponentsAndVariablesAfterADeletionInTheLastSystem() {
    int entity = game.started();
    game.world.edit(entity).create(Tag.class);
    game.hfsm.set(entity, "n", 3);
    inExit =
        agent ->
            game.log.add(
                game.world.getMapper(Tag.class).has(entity) + " " + game.hfsm.valueOf(entity, "n"));
    last.work = () -> game.world.delete(entity);
    assertFrameLogs("exit", "true 3");
  }

  @Test
  void anIdsNextOwnerGetsNoEventOfTheLastOne() {
    int entity = game.started();
    game.hfsm.send(entity, game.event("ping"), 0, 0.15f, null);
    game.world.delete(entity);
    assertFrameLogs("exit");
    assertThat(game.started()).isEqualTo(entity);
    assertFrameLogs();
  }

  @Test
  void addingToADeletedEntityIsRefusedAndLeaksNothing() {
    int entity = game.world.create();
    game.world.delete(entity);
    assertThatThrownBy(() -> game.hfsm.add(entity, game.machine))
        .hasMessageContaining("has been deleted");
    handles.create(entity);
    assertFrameLogs();
    assertThat(game.world.create()).isEqualTo(entity);
    assertThat(game.hfsm.has(entity)).isFalse();
  }

  @Test
  void aSecondMachineIsRefused() {
    assertThatThrownBy(() -> game.hfsm.add(game.add(), game.machine))
        .hasMessageContaining("already has the machine 'test'");
  }

  @Test
  void anUnknownNameIsThrownAtTheEndOfTheFrameAndStopsNobodyElse() {
    handles.create(game.world.create()).machine = "tset";
    game.add();
    assertThatThrownBy(() -> game.tick(0.1f)).hasMessageContaining("Did you mean 'test'?");
    assertThat(game.logged()).containsExactly("enter");
  }

  @Test
  void anExitHookThatThrowsInAFlushCostsLaterSubscriptionsNothing() {
    EntitySubscription tagged =
        game.world.getAspectSubscriptionManager().get(Aspect.all(Tag.class));
    int entity = game.started();
    game.world.edit(entity).create(Tag.class);
    game.tick(0.1f);
    inExit =
        agent -> {
          throw new IllegalStateException("boom");
        };
    game.world.delete(entity);
    assertThatThrownBy(() -> game.tick(0.1f)).isInstanceOf(Fault.class);
    assertThat(tagged.getEntities().isEmpty()).isTrue();
  }
}
