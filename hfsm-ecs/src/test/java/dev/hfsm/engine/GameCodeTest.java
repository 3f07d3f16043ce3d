package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineBuilder;
import dev.hfsm.chart.Hook;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.Result;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameCodeTest {
  private static final String ASKS =
      """
      variables: {range: {type: float, default: 5}}
      states:
        outer:
          transitions: [{to: out, when: near(5)}, {to: out, when: near(6)}]
          states:
            inner: {transitions: [{to: out, when: near(range) or near(5)}]}
        out: {}
      """;

  @Test
  void aConditionIsAskedOnceForEachEntityArgumentListAndPass() {
    Game game =
        new Game(
            ASKS,
            (builder, log) ->
                builder.condition(
                    "near",
                    agent -> !log.add(agent.entity() + ":" + agent.floatArgument(0)),
                    Parameter.FLOAT));
    game.add();
    game.add();
    for (int frame = 0; frame < 2; frame++) {
      game.tick(0.1f);
      assertThat(game.logged()).containsExactlyInAnyOrder("0:5.0", "0:6.0", "1:5.0", "1:6.0");
    }
  }

  @Test
  void aBatchConditionGetsOnlyTheCandidatesAndEachOnce() {
    Game game =
        new Game(
            "{variables: {keen: bool}, states: {a: {transitions: [{to: b, when: keen and odd()}, {to: c, when: not odd()}]}, b: {}, c: {}}}",
            (builder, log) ->
                builder.batchCondition(
                    "odd",
                    batch -> {
                      log.add(
                          IntStream.range(0, batch.size())
                              .map(batch::entity)
                              .sorted()
                              .boxed()
                              .toList()
                              .toString());
                      IntStream.range(0, batch.size())
                          .filter(position -> batch.entity(position) % 2 == 1)
                          .forEach(batch::accept);
                    }));
    for (int entity = 0; entity < 4; entity++) {
      game.hfsm.set(game.add(), "keen", entity < 2);
    }
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("[0, 1]", "[2, 3]");
    assertThat(IntStream.range(0, 4).mapToObj(game.hfsm::path))
        .containsExactly("/c", "/b", "/c", "/a");
  }

  @Test
  void aBatchActionGetsAllEntitiesOfAStateInOneCallAndOneOnEntry() {
    Game game =
        new Game(
            "states: {a: {enter: move(1), update: move(2)}}",
            (builder, log) ->
                builder.batchAction(
                    "move",
                    batch ->
                        log.add(batch.size() + " " + batch.floatArgument(0) + " " + batch.delta(0)),
                    Parameter.FLOAT));
    for (int i = 0; i < 5000; i++) {
      game.started();
    }
    game.add();
    game.tick(0.5f);
    assertThat(game.logged()).containsExactly("1 1.0 0.5", "5001 2.0 0.5");
  }

  @Test
  void aRequestFromABatchIsTheEntitysOwn() {
    Game game =
        new Game(
            "states: {a: {}, b: {}}",
            (builder, log) ->
                builder
                    .state("a")
                    .batch(
                        Hook.UPDATE,
                        batch -> log.add(batch.hfsm().goTo(batch.entity(1), "b").name())));
    game.add();
    game.add();
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("DEFERRED");
    assertThat(game.hfsm.count(game.state("b"))).isEqualTo(1);
  }

  @Test
  void argumentsOfEveryTypeArrive() {
    Game game =
        new Game(
            "{variables: {n: {type: int, default: 2}, foe: entity}, enter: 'show(n / 4, n + 1, n > 1, loud, foe)', states: {a: {}}}",
            (builder, log) ->
                builder.action(
                    "show",
                    agent ->
                        log.add(
                            agent.floatArgument(0)
                                + " "
                                + agent.intArgument(1)
                                + " "
                                + agent.boolArgument(2)
                                + " "
                                + agent.stringArgument(3)
                                + " "
                                + agent.entityArgument(4)),
                    Parameter.FLOAT,
                    Parameter.INT,
                    Parameter.BOOL,
                    Parameter.STRING,
                    Parameter.ENTITY));
    game.hfsm.start(game.add());
    assertThat(game.logged()).containsExactly("0.5 3 true loud -1");
  }

  @Test
  void aConditionThatMakesARequestIsAFault() {
    Game game =
        new Game(
            "states: {a: {}, b: {}}",
            (builder, log) ->
                builder.state("a").to("b").when(agent -> agent.stop() == Result.DONE));
    game.add();
    assertThatThrownBy(() -> game.tick(0.1f))
        .isInstanceOf(Fault.class)
        .hasMessageContaining("A condition must have no side effects");
  }

  @Test
  void anAgentFindsTheHandlesOfItsOwnCopyOfASubtree() {
    MachineBuilder gun = new MachineBuilder("gun");
    gun.intVar("ammo", 5);
    gun.floatVar("heat", 0);
    gun.boolVar("jammed", false);
    gun.stringVar("sound", "");
    gun.entityVar("owner");
    gun.trigger("empty");
    gun.handle(gun.event("shot"), "heat = heat + payload()");
    gun.state("spent");
    gun.initial("firing");
    gun.state("firing")
        .onEnter(
            agent -> {
              agent.set(agent.intVar("ammo"), agent.get(agent.intVar("ammo")) - 1);
              agent.set(agent.boolVar("jammed"), agent.get(agent.floatVar("heat")) == 0);
              agent.set(agent.stringVar("sound"), agent.state().path());
              agent.set(agent.entityVar("owner"), agent.entity());
              agent.trigger("empty");
              agent.send(agent.event("shot"), 2);
              agent.raise(agent.event("shot"), 0.5f);
            })
        .to("spent")
        .when("empty");
    Machine barrel = gun.build();
    Game game =
        new Game(
            "states: {guns: {type: parallel}}",
            (builder, log) -> {
              builder.state("guns").state("left").subtree(barrel);
              builder.state("guns").state("right").subtree(barrel).intVar("ammo", 2);
            });
    int entity = game.add();
    game.tick(0.1f);
    assertThat(
            Stream.of(
                    "left/ammo",
                    "right/ammo",
                    "left/jammed",
                    "right/sound",
                    "left/owner",
                    "left/heat")
                .map(name -> game.hfsm.valueOf(entity, name)))
        .containsExactly(4, 1, true, "/guns/right/firing", entity, 5f);
    assertThat(game.hfsm.isIn(entity, "right/spent")).isTrue();
  }
}
