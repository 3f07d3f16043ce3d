package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.internal.Limits;
import org.junit.jupiter.api.Test;

class EventsTest {
  private static final String PING =
      "{events: [ping, pong], states: {a: {transitions: [{to: b, event: ping}]}, b: {}}}";

  private static Game reporting() {
    return new Game(
        PING,
        (builder, log) ->
            builder.handle(
                new Event("pong"),
                agent -> log.add(agent.entity() + " " + agent.payload() + " " + agent.message())));
  }

  @Test
  void aQueuedEventCarriesItsPayloadAndMessage() {
    Game game = reporting();
    game.hfsm.send(game.started(), game.event("pong"), 2, 0, "hello");
    assertThat(game.logged()).isEmpty();
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("0 2.0 hello");
  }

  @Test
  void aDelayedEventWaitsOnTheReceiversClock() {
    Game game = reporting();
    int entity = game.started();
    game.hfsm.send(entity, game.event("ping"), 0, 1, null);
    game.tick(0.1f, 9);
    assertThat(game.hfsm.path(entity)).isEqualTo("/a");
    game.tick(0.1f);
    assertThat(game.hfsm.path(entity)).isEqualTo("/b");
  }

  @Test
  void anInstantEventStartsANewEntityAndRunsBeforeTheCallReturns() {
    Game game = reporting();
    int entity = game.add();
    game.hfsm.raise(entity, "ping");
    assertThat(game.hfsm.path(entity)).isEqualTo("/b");
  }

  @Test
  void aBroadcastReachesEveryEntityThatIsNotStopped() {
    Game game = reporting();
    game.started();
    int stopped = game.started();
    game.add();
    game.hfsm.stop(stopped);
    game.hfsm.broadcast(game.machine, game.event("pong"), 1, 0, "all");
    game.hfsm.start(stopped);
    game.tick(0.1f);
    assertThat(game.logged()).containsExactlyInAnyOrder("0 1.0 all", "2 1.0 all");
  }

  @Test
  void aBroadcastKeepsItsPlaceAmongTheEventsOfEachEntity() {
    Game game = reporting();
    int early = game.started();
    int late = game.started();
    Event pong = game.event("pong");
    game.hfsm.deactivate(late);
    game.hfsm.broadcast(game.machine, pong, 1, 0, "first");
    game.hfsm.send(early, pong, 2);
    game.hfsm.broadcast(game.machine, pong);
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("0 1.0 first", "0 2.0 null", "0 0.0 null");
    game.hfsm.activate(late);
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("1 1.0 first", "1 0.0 null");
  }

  @Test
  void aRowsNextOwnerGetsNothingOfABroadcast() {
    Game game = reporting();
    int entity = game.started();
    game.hfsm.broadcast(game.machine, game.event("pong"), 1, 0, "old");
    game.hfsm.remove(entity);
    int next = game.started();
    game.tick(0.1f);
    assertThat(game.logged()).isEmpty();
    game.hfsm.send(next, "pong");
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("1 0.0 null");
  }

  @Test
  void inputSkipsDeactivatedEntities() {
    Game game = reporting();
    game.started();
    game.hfsm.deactivate(game.started());
    game.hfsm.input(game.machine, game.event("pong"), 3, "key");
    assertThat(game.logged()).containsExactly("0 3.0 key");
  }

  @Test
  void everyWayOfSendingTakesAPayloadAlone() {
    Game game = reporting();
    Event pong = game.event("pong");
    game.hfsm.raise(game.started(), pong, 1);
    game.hfsm.input(game.machine, pong, 2);
    game.hfsm.broadcast(game.machine, pong, 3);
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("0 1.0 null", "0 2.0 null", "0 3.0 null");
  }

  @Test
  void anEventBubblesUntilAHandlerConsumesIt() {
    Game game =
        new Game(
            """
        events: hit
        handle: {hit: log(root)}
        states:
          a:
            transitions: [{to: a, event: hit, do: log(taken)}]
            states: {inner: {handle: {hit: log(inner)}}}
        """,
            (builder, log) ->
                builder
                    .state("a")
                    .handle(
                        new Event("hit"),
                        agent -> {
                          if (agent.payload() > 0) {
                            agent.consume();
                          }
                        }));
    int entity = game.started();
    game.hfsm.raise(entity, game.event("hit"), 1, null);
    assertThat(game.logged()).containsExactly("inner");
    game.hfsm.raise(entity, "hit");
    assertThat(game.logged()).containsExactly("inner", "root", "taken");
  }

  @Test
  void whatIsSentDuringTheDeliveriesWaitsForTheNextFrame() {
    Game game = new Game("{events: ping, handle: {ping: [log(got), send(ping)]}, states: {a: {}}}");
    game.hfsm.send(game.started(), "ping");
    game.tick(0, 3);
    assertThat(game.logged()).hasSize(3);
  }

  @Test
  void cancelDropsOnlyTheEventsOfThatName() {
    Game game = reporting();
    int entity = game.started();
    game.hfsm.send(entity, game.event("ping"), 0, 1, null);
    game.hfsm.send(entity, game.event("pong"), 0, 1, null);
    game.hfsm.send(entity, "ping");
    assertThat(game.hfsm.cancel(entity, game.event("ping"))).isEqualTo(2);
    game.tick(2);
    assertThat(game.hfsm.path(entity)).isEqualTo("/a");
    assertThat(game.logged()).hasSize(1);
  }

  @Test
  void aFullQueueRefusesAndLosesNothing() {
    Game game = reporting();
    int other = game.started();
    int entity = game.started();
    for (int i = 0; i < Limits.QUEUE_LENGTH; i++) {
      game.hfsm.send(entity, game.event("pong"));
    }
    assertThatThrownBy(() -> game.hfsm.send(entity, "pong"))
        .hasMessageContaining("already has 10000 queued events");
    assertThatThrownBy(() -> game.hfsm.broadcast(game.machine, game.event("ping")))
        .hasMessageContaining("the limit");
    game.tick(0.1f);
    assertThat(game.logged()).hasSize(Limits.QUEUE_LENGTH);
    assertThat(game.hfsm.path(other)).isEqualTo("/a");
  }

  @Test
  void aThousandEntitiesMayRaiseOnOneWithoutFaultingIt() {
    Game game =
        new Game(
            "{events: hit, variables: {hits: int}, handle: {hit: hits = hits + 1}, states: {a: {}}}",
            (builder, log) -> builder.onUpdate(agent -> agent.hfsm().raise(0, "hit")));
    for (int i = 0; i < 1000; i++) {
      game.add();
    }
    game.tick(0.1f);
    assertThat(game.hfsm.valueOf(0, "hits")).isEqualTo(1000);
  }
}
