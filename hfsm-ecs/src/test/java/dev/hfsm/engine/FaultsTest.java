package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Animator;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Result;
import dev.hfsm.runtime.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest {
  private static final String SIMPLE =
      "states: {a: {update: [risk(), log(rest)], exit: log(exit)}, b: {enter: risk()}}";

  private static Game failingFor(int victim) {
    return new Game(
        SIMPLE,
        (builder, log) ->
            builder.action(
                "risk",
                agent -> {
                  if (agent.entity() == victim) {
                    throw new AssertionError("boom");
                  }
                }));
  }

  @Test
  void aThrowStopsItsEntityAloneAndIsThrownWhenTheFrameIsOver() {
    Game game = failingFor(1);
    List.of(0, 1, 2).forEach(each -> game.add());
    Fault fault = catchThrowableOfType(Fault.class, () -> game.tick(0.1f));
    assertThat(List.of(fault.entity(), fault.path(), fault.hook(), fault.getCause().getMessage()))
        .containsExactly(1, "/a", "update", "boom");
    assertThat(game.logged()).containsExactly("rest", "rest");
    assertThat(game.hfsm.status(1)).isEqualTo(Status.FAULTED);
    assertThat(game.hfsm.count(game.state("a"))).isEqualTo(2);
  }

  @Test
  void aCallFromOutsideThrowsItsOwnFaultAndRestartRevives() {
    Game game = failingFor(0);
    int entity = game.started();
    assertThatThrownBy(() -> game.hfsm.goTo(entity, "b"))
        .isInstanceOf(Fault.class)
        .hasMessageContaining("in enter of /b");
    assertThat(game.hfsm.restart(entity)).isEqualTo(Result.DONE);
    assertThat(game.hfsm.path(entity)).isEqualTo("/a");
  }

  @Test
  void aHandlerGetsTheFaultAndMayRestart() {
    Game game = failingFor(0);
    game.hfsm.setFaultHandler(fault -> game.log.add(game.hfsm.restart(fault.entity()).name()));
    game.add();
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("DONE");
  }

  @Test
  void batchCodeThatThrowsStopsNobody() {
    Game game =
        new Game(SIMPLE, (builder, log) -> builder.batchAction("risk", batch -> batch.entity(-1)));
    int entity = game.add();
    assertThat(catchThrowableOfType(Fault.class, () -> game.tick(0.1f)).entity())
        .isEqualTo(EntityVar.NONE);
    assertThat(game.logged()).containsExactly("rest");
    assertThat(game.hfsm.status(entity)).isEqualTo(Status.RUNNING);
  }

  @Test
  void aBatchConditionThatThrowsHoldsForNobodyEvenUnderANot() {
    Game game =
        new Game(
            "{name: mob, states: {a: {transitions: [{to: b, when: not alive()}]}, b: {}}}",
            (builder, log) -> builder.batchCondition("alive", batch -> batch.entity(-1)));
    int[] entities = {game.add(), game.add()};
    assertThat(catchThrowableOfType(Fault.class, () -> game.tick(0.1f)).machine()).isEqualTo("mob");
    assertThat(game.hfsm.count(game.state("a"))).isEqualTo(entities.length);
  }

  @Test
  void deferredWorkThatNeverSettlesIsAFaultThatNamesTheCycle() {
    Game game =
        new Game(
            "{events: go, states: {a: {enter: raise(go), transitions: [{to: b, event: go}]}, b: {enter: raise(go), transitions: [{to: a, event: go}]}}}");
    assertThatThrownBy(game::started).hasMessageContainingAll("100 rounds", "/a", "/b");
  }

  @Test
  void twoEntitiesThatAnswerEachOtherForEverAreAFault() {
    Game game =
        new Game(
            "{events: ping, states: {a: {}}}",
            (builder, log) ->
                builder.handle(
                    new Event("ping"), agent -> agent.hfsm().raise(1 - agent.entity(), "ping")));
    game.started();
    game.started();
    assertThatThrownBy(() -> game.hfsm.raise(0, "ping")).hasMessageContaining("100 rounds");
  }

  private static final String EVERY_CALLBACK =
      """
      events: poke
      init: risk()
      handle: {poke: risk()}
      any: [{push: stun, event: poke, when: coin(), do: risk()}]
      states:
        body:
          type: parallel
          pause: risk()
          resume: risk()
          transitions: [{to: pick, when: after(1.5)}]
          states:
            legs:
              states:
                walk: {physicsUpdate: risk(), leaveWhen: coin(), transitions: [{to: run, when: dial() > 0.5}]}
                run: {lateUpdate: risk(), animation: run, transitions: [{to: walk, when: animationFinished()}]}
            arms: {exit: risk(), update: risk(), labels: {default: [risk(), waitUntil(coin()), "send(poke, 0, 0.5)"]}}
        stun: {enter: [risk(), raise(poke)], transitions: [{pop: true, when: after(0.5)}]}
        pick:
          select: best
          transitions: [{to: body, when: updates(1)}]
          states: {x: {weight: dial()}, y: {weight: 0.5}}
      """;

  /** Plays a crowd in which every third entity's callbacks throw by chance; returns all traces. */
  private static Map<Integer, List<String>> play(long seed, double risk, Set<String> faultedHooks) {
    Map<Integer, List<String>> traces = new TreeMap<>();
    Random dice = new Random(seed);
    int[] frame = {0};
    BiConsumer<Integer, String> call =
        (entity, what) -> {
          traces.computeIfAbsent(entity, key -> new ArrayList<>()).add(what);
          if (entity % 3 == 0 && dice.nextDouble() < risk) {
            throw new IllegalStateException(what);
          }
        };
    Function<Integer, Float> answer =
        entity -> {
          call.accept(entity, "asked");
          return new Random(entity * 7919L + frame[0] * 104729L).nextFloat();
        };
    Game game =
        new Game(
            EVERY_CALLBACK,
            (builder, log) ->
                builder
                    .action("risk", agent -> call.accept(agent.entity(), agent.state().path()))
                    .condition("coin", agent -> answer.apply(agent.entity()) < 0.5)
                    .measure("dial", agent -> answer.apply(agent.entity())));
    game.hfsm.addListener(
        new Listener() {
          @Override
          public void entered(int entity, State state) {
            call.accept(entity, "entered " + state);
          }

          @Override
          public void updated(int entity, State state, float delta) {
            call.accept(entity, "updated " + state);
          }
        });
    game.hfsm.setAnimator(
        new Animator() {
          @Override
          public void play(int entity, AnimationSettings animation) {
            call.accept(entity, "play");
          }

          @Override
          public boolean isPlaying(int entity, AnimationSettings animation) {
            return answer.apply(entity) < 0.5;
          }
        });
    game.hfsm.setFaultHandler(fault -> faultedHooks.add(fault.hook()));
    IntStream.range(0, 300).forEach(each -> game.add());
    for (; frame[0] < 60; frame[0]++) {
      game.tick(0.25f);
      IntStream.range(0, 300)
          .filter(entity -> game.hfsm.status(entity) == Status.FAULTED)
          .forEach(game.hfsm::restart);
    }
    assertThat(game.hfsm.count(game.state("/")))
        .isEqualTo(
            IntStream.range(0, 300)
                .filter(entity -> game.hfsm.status(entity) == Status.RUNNING)
                .count());
    traces.keySet().removeIf(entity -> entity % 3 == 0);
    return traces;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void throwsFromEveryKindOfCallbackLeaveTheOthersAsTheyWere(long seed) {
    Set<String> hooks = new TreeSet<>();
    assertThat(play(seed, 0.03, hooks)).isEqualTo(play(seed, 0, new TreeSet<>()));
    assertThat(hooks)
        .contains(
            "init",
            "enter",
            "exit",
            "pause",
            "resume",
            "update",
            "physicsUpdate",
            "lateUpdate",
            "handle",
            "when",
            "do",
            "weight",
            "leaveWhen",
            "animation",
            "a listener");
  }
}
