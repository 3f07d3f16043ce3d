package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.BaseSystem;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineFile;
import dev.hfsm.runtime.Flag;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.Status;
import dev.hfsm.system.UpdateSystem;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameTest {
  private static final String HOOKS =
      """
      events: ping
      handle: {ping: log(handle)}
      init: log(init)
      physicsUpdate: log(physics)
      update: log(update)
      lateUpdate: log(late)
      states:
        a: {enter: log(enter), transitions: [{to: b, when: after(1), do: log(do)}]}
        b: {}
      """;

  private abstract static class Marker extends BaseSystem {
    List<String> log;

    @Override
    protected void processSystem() {
      log.add(getClass().getSimpleName());
    }
  }

  private static final class Sense extends Marker {}

  private static final class BeforeUpdate extends Marker {}

  @Test
  void runsItsPhasesInOrder() {
    Game game = new Game(HOOKS);
    game.hfsm.send(game.add(), "ping");
    game.tick(0.5f);
    assertThat(game.logged())
        .containsExactly("init", "enter", "handle", "physics", "physics", "update", "late");
  }

  @Test
  void aGamePutsItsSystemsBetweenThePhases() {
    Sense sense = new Sense();
    BeforeUpdate between = new BeforeUpdate();
    Game game =
        new Game(
            HOOKS,
            (builder, log) -> {},
            new WorldConfigurationBuilder().with(UpdateSystem.PRIORITY + 1, between).with(sense));
    sense.log = game.log;
    between.log = game.log;
    game.add();
    game.tick(0.25f);
    assertThat(game.logged())
        .containsExactly("Sense", "init", "enter", "physics", "BeforeUpdate", "update", "late");
  }

  @Test
  void phasesPlacedOutOfOrderAreRefused() {
    assertThatThrownBy(
            () ->
                new Game(
                    HOOKS,
                    (builder, log) -> {},
                    new WorldConfigurationBuilder().with(new UpdateSystem())))
        .hasMessageContaining("UpdateSystem must run after PhysicsUpdateSystem");
  }

  @ParameterizedTest
  @ValueSource(floats = {-0.1f, Float.NaN, Float.POSITIVE_INFINITY})
  void aBadDeltaIsRefusedAndChangesNothing(float delta) {
    Game game = new Game(HOOKS);
    int entity = game.started();
    assertThatThrownBy(() -> game.tick(delta)).hasMessageContaining("The delta is " + delta);
    assertThat(game.logged()).isEmpty();
    game.tick(0.125f);
    assertThat(game.hfsm.timeIn(entity, game.state("a"))).isEqualTo(0.125f);
  }

  @Test
  void severalMachinesShareAWorldAndAnEvent() {
    Game game = new Game("{events: go, states: {a: {transitions: [{to: b, event: go}]}, b: {}}}");
    Machine door =
        MachineFile.parse(
                "{events: [knock, go], states: {shut: {transitions: [{to: open, event: go}]}, open: {}}}",
                "door.yaml")
            .build();
    int first = game.add();
    int second = game.world.create();
    game.hfsm.add(second, door);
    game.hfsm.send(first, door.event("knock"));
    game.hfsm.send(first, door.event("go"));
    game.hfsm.send(second, door.event("go"));
    game.tick(0.1f);
    assertThat(List.of(game.hfsm.path(first), game.hfsm.path(second)))
        .containsExactly("/b", "/open");
    assertThat(game.hfsm.machines()).containsExactly(game.machine, door);
    assertThat(game.hfsm.machine("door")).isSameAs(door).isSameAs(game.hfsm.machineOf(second));
    assertThatThrownBy(() -> game.hfsm.machine("dor")).hasMessageContaining("Did you mean 'door'?");
  }

  @Test
  void twoMachinesOfOneNameAreRefused() {
    Game game = new Game(HOOKS);
    Machine namesake = MachineFile.parse("states: {x: {}}", "test.yaml").build();
    assertThatThrownBy(() -> game.hfsm.add(game.world.create(), namesake))
        .hasMessageContaining("another machine named 'test'");
  }

  @Test
  void oneMachineServesSeveralWorlds() {
    Game game = new Game(HOOKS);
    World other =
        new World(new WorldConfigurationBuilder().with(new HfsmPlugin(game.machine)).build());
    int there = other.create();
    other.getSystem(Hfsm.class).add(there, game.machine);
    other.process();
    int here = game.started();
    game.tick(1);
    assertThat(game.hfsm.path(here)).isEqualTo("/b");
    assertThat(other.getSystem(Hfsm.class).path(there)).isEqualTo("/a");
  }

  @Test
  void processFrameHasOnePhysicsUpdateOfTheFramesLength() {
    Game game =
        new Game(
            "process: frame\nstates: {a: {}}",
            (builder, log) -> builder.onPhysicsUpdate(agent -> log.add("" + agent.delta())));
    game.add();
    game.tick(2);
    assertThat(game.logged()).containsExactly("2.0");
  }

  @Test
  void processPhysicsRunsAWholeFrameForEachStepAfterTheGamesCallback() {
    Game game = new Game("process: physics\n" + HOOKS);
    game.started();
    game.hfsm.setBeforePhysicsStep(() -> game.log.add("input"));
    game.tick(0.125f);
    assertThat(game.logged()).isEmpty();
    game.tick(0.375f);
    assertThat(game.logged())
        .containsExactly(
            "input", "physics", "update", "late", "input", "physics", "update", "late");
  }

  @Test
  void processManualMovesOnlyWhenStepped() {
    Game game = new Game("process: manual\n" + HOOKS);
    int entity = game.add();
    game.tick(5);
    assertThat(game.hfsm.status(entity)).isEqualTo(Status.NEW);
    game.hfsm.step(entity, 0.5f);
    game.hfsm.physicsStep(entity, 0.5f);
    game.hfsm.step(entity, 1);
    assertThat(game.logged())
        .containsExactly("init", "enter", "update", "late", "physics", "do", "update", "late");
  }

  @Test
  void onlyAManualOrDeactivatedEntityCanBeStepped() {
    Game game = new Game(HOOKS);
    int entity = game.started();
    assertThatThrownBy(() -> game.hfsm.step(entity, 1)).hasMessageContaining("Deactivate it");
    game.hfsm.deactivate(entity);
    game.hfsm.step(entity, 1);
    assertThat(game.hfsm.path(entity)).isEqualTo("/b");
  }

  @Test
  void aDeactivatedEntityGetsNoFramesButTakesRequests() {
    Game game = new Game(HOOKS);
    int entity = game.started();
    game.hfsm.deactivate(entity);
    game.tick(5);
    assertThat(game.hfsm.isDeactivated(entity)).isTrue();
    assertThat(game.hfsm.timeIn(entity, game.state("a"))).isZero();
    game.hfsm.raise(entity, "ping");
    assertThat(game.hfsm.goTo(entity, "b")).isEqualTo(Result.DONE);
    assertThat(game.logged()).containsExactly("handle");
  }

  @Test
  void eachFlagSwitchesOffOnlyItsPart() {
    Game game = new Game(HOOKS);
    int entity = game.started();
    Map<Flag, List<String>> left = new EnumMap<>(Flag.class);
    for (Flag flag : Flag.values()) {
      game.hfsm.setFlag(entity, flag, false);
      assertThat(game.hfsm.flag(entity, flag)).isFalse();
      game.hfsm.input(game.machine, game.event("ping"));
      game.tick(0.25f);
      left.put(flag, game.logged());
      game.hfsm.setFlag(entity, flag, true);
    }
    assertThat(left)
        .containsEntry(Flag.UPDATE, List.of("handle", "physics"))
        .containsEntry(Flag.PHYSICS_UPDATE, List.of("handle", "update", "late"))
        .containsEntry(Flag.INPUT, List.of("physics", "update", "late"));
  }

  @Test
  void allEntitiesChooseBeforeAnyTakes() {
    Game game =
        new Game(
            "{variables: {go: {type: bool, default: true}}, states: {a: {transitions: [{to: b, when: go}]}, b: {}}}",
            (builder, log) ->
                builder
                    .state("b")
                    .onEnter(
                        agent -> agent.hfsm().set((agent.entity() + 2000) % 3000, "go", false)));
    for (int i = 0; i < 3000; i++) {
      game.add();
    }
    game.tick(0.1f);
    assertThat(game.hfsm.count(game.state("b"))).isEqualTo(3000);
  }
}
