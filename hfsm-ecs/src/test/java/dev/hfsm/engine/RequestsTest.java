package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineBuilder;
import dev.hfsm.StateBuilder;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.QueuedPush;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RequestsTest {
  private static final String NESTED =
      """
      states:
        a: {states: {a1: {}, a2: {states: {deep: {}, deeper: {}}}}}
        b: {blocks: c, labels: {default: log(plain), other: log(other)}, enter: log(enter)}
        c: {}
      """;

  private static void reportChanges(MachineBuilder builder, List<String> log) {
    for (String name : List.of("a", "c")) {
      builder
          .state(name)
          .onEnter(report("enter", log))
          .onExit(report("exit", log))
          .onPause(report("pause", log))
          .onResume(report("resume", log));
    }
  }

  private static Action report(String hook, List<String> log) {
    return agent ->
        log.add(
            String.join(
                " ",
                hook,
                agent.state().name(),
                agent.cause().name(),
                "" + agent.other(),
                "" + agent.message()));
  }

  @Test
  void startsInAGivenStateOnceAndAgainAfterAStop() {
    Game game = new Game(NESTED);
    int entity = game.add();
    assertThat(game.hfsm.path(entity)).isEmpty();
    assertThat(game.hfsm.start(entity, game.state("deeper"), null)).isEqualTo(Result.DONE);
    assertThat(game.hfsm.path(entity)).isEqualTo("/a/a2/deeper");
    assertThat(game.hfsm.start(entity)).isEqualTo(Result.REFUSED);
    game.hfsm.stop(entity);
    assertThat(game.hfsm.status(entity)).isEqualTo(Status.STOPPED);
    assertThat(game.hfsm.goTo(entity, "b")).isEqualTo(Result.REFUSED);
    game.hfsm.start(entity);
    assertThat(game.hfsm.path(entity)).isEqualTo("/a/a1");
  }

  @Test
  void aHookTellsHowItCameToRunTheOtherStateAndTheMessage() {
    Game game = new Game(NESTED, RequestsTest::reportChanges);
    int entity = game.add();
    game.hfsm.start(entity, game.state("a"), "go");
    game.hfsm.push(entity, game.state("c"), null, "stun");
    game.hfsm.pop(entity, null, "over");
    game.hfsm.push(entity, "c");
    game.hfsm.end(entity, null, null);
    game.hfsm.goTo(entity, game.state("c"), null, 7);
    assertThat(game.logged())
        .containsExactly(
            "enter a BEGAN null go",
            "pause a PUSHED /c stun",
            "enter c PUSHED /a/a1 stun",
            "exit c POPPED /a over",
            "resume a POPPED /c over",
            "pause a PUSHED /c null",
            "enter c PUSHED /a/a1 null",
            "exit c ENDED /a null",
            "resume a ENDED /c null",
            "exit a ENDED /c 7",
            "enter c BEGAN /a/a1 7");
  }

  @Test
  void aCallbacksFirstRequestIsDeferredAndItsSecondRefused() {
    Game game =
        new Game(
            NESTED,
            (builder, log) ->
                builder
                    .state("a")
                    .onUpdate(
                        agent ->
                            log.add(
                                agent.goTo("c")
                                    + " "
                                    + agent.goTo("b")
                                    + " "
                                    + agent.hfsm().path(agent.entity()))));
    int entity = game.started();
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("DEFERRED REFUSED /a/a1");
    assertThat(game.hfsm.path(entity)).isEqualTo("/c");
  }

  @Test
  void aRequestForAnotherEntityRunsAfterThatOnesOwnAndNoRowIsUpdatedTwice() {
    Game game =
        new Game(
            "states: {a: {}, own: {update: log(twice)}, told: {enter: log(told)}}",
            (builder, log) ->
                builder
                    .state("a")
                    .onUpdate(
                        agent -> {
                          agent.hfsm().goTo(1 - agent.entity(), "told");
                          agent.goTo("own");
                        }));
    game.started();
    game.started();
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("told", "told");
    assertThat(game.hfsm.previousState(0))
        .isEqualTo(game.state("own"))
        .isEqualTo(game.hfsm.previousState(1));
  }

  @Test
  void aQueuedPushsHandleTellsItsOutcomeAndCancelsIt() {
    Game game = new Game(NESTED);
    int entity = game.started();
    game.hfsm.push(entity, "b");
    QueuedPush cancelled = game.hfsm.pushQueued(entity, game.state("c"), null, null);
    QueuedPush waiting = game.hfsm.pushQueued(entity, game.state("c"), null, null);
    QueuedPush discarded = game.hfsm.pushQueued(entity, game.state("a"), null, null);
    assertThat(List.of(cancelled.cancel(), cancelled.cancel())).containsExactly(true, false);
    assertThat(waiting.outcome()).isEqualTo(QueuedPush.Outcome.PENDING);
    game.hfsm.pop(entity);
    assertThat(game.hfsm.path(entity)).isEqualTo("/c");
    game.hfsm.stop(entity);
    assertThat(Stream.of(cancelled, waiting, discarded).map(QueuedPush::outcome))
        .containsExactly(
            QueuedPush.Outcome.CANCELLED, QueuedPush.Outcome.DONE, QueuedPush.Outcome.CANCELLED);
  }

  @Test
  void goToLabelLeavesAnActiveStateAlone() {
    Game game = new Game(NESTED);
    int entity = game.started();
    game.hfsm.goToLabel(entity, game.state("b"), "default");
    game.tick(0.1f);
    game.hfsm.goToLabel(entity, game.state("b"), "other");
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("enter", "plain", "other");
    assertThatThrownBy(() -> game.hfsm.goToLabel(entity, game.state("b"), "othr"))
        .hasMessageContaining("Did you mean 'other'?");
  }

  @Test
  void tellsActivePausedAndPreviousStatesAndTheirTimes() {
    Game game = new Game(NESTED);
    int entity = game.started();
    game.hfsm.push(entity, "a2");
    game.tick(1);
    game.hfsm.push(entity, "c");
    game.tick(2);
    assertThat(game.hfsm.activeStates(entity)).map(State::path).containsExactly("/", "/c");
    assertThat(game.hfsm.pausedStates(entity))
        .map(State::name)
        .containsExactlyInAnyOrder("a", "a1", "a2", "deep");
    assertThat(game.hfsm.previousState(entity)).isEqualTo(game.state("deep"));
    assertThat(game.hfsm.isIn(entity, "a")).isFalse();
    assertThat(
            Stream.of("/", "a2", "c", "b")
                .map(state -> game.hfsm.timeIn(entity, game.state(state))))
        .containsExactly(3f, 1f, 2f, 0f);
  }

  @Test
  void aManuallyExitedStateStaysCurrent() {
    Game game = new Game(NESTED);
    int entity = game.started();
    game.hfsm.exitState(entity, null, null);
    assertThat(game.hfsm.path(entity)).isEqualTo("/a");
    assertThat(game.hfsm.isExited(entity, game.state("a"))).isTrue();
  }

  @Test
  void countsAndWalksTheEntitiesInAStateWhileTheVisitorMovesThem() {
    Game game = new Game(NESTED);
    for (int i = 0; i < 200; i++) {
      game.started();
    }
    List<Integer> visited = new ArrayList<>();
    game.hfsm.forEach(
        game.state("a"),
        entity -> {
          visited.add(entity);
          game.hfsm.goTo(entity + 1, "b");
        });
    assertThat(visited).hasSize(100).allMatch(entity -> entity % 2 == 0);
    assertThat(Stream.of("/", "a1", "b", "c").map(game::state).map(game.hfsm::count))
        .containsExactly(200, 100, 100, 0);
  }

  @Test
  void nestsAHundredLevelsDeep() {
    Game game =
        new Game(
            "states: {top: {}}",
            (builder, log) -> {
              StateBuilder state = builder.state("top");
              for (int depth = 0; depth < 100; depth++) {
                state = state.state("s" + depth);
              }
              state.to("out").after(1);
              builder.state("out");
            });
    int entity = game.started();
    assertThat(game.hfsm.activeStates(entity)).hasSize(102);
    game.tick(1);
    assertThat(game.hfsm.path(entity)).isEqualTo("/out");
  }

  @Test
  void anAgentIsRefusedAfterItsCall() {
    List<Agent> kept = new ArrayList<>();
    new Game(NESTED, (builder, log) -> builder.onEnter(kept::add)).started();
    assertThatThrownBy(kept.get(0)::entity).hasMessageContaining("valid only during the call");
  }

  @Test
  void poppingANamedStateUndoesANestedPush() {
    Game nested = new Game("states: {alive: {states: {roam: {}, stunned: {}}}}");
    int entity = nested.started();
    nested.hfsm.push(entity, "stunned");
    nested.hfsm.pop(entity, nested.state("stunned"));
    assertThat(nested.hfsm.path(entity)).isEqualTo("/alive/roam");
  }
}
