package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Refusal;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ListenersTest {
  private final Game game =
      new Game(
          """
      events: go
      states:
        a: {enter: log(hook), transitions: [{to: b, event: go, do: log(do)}]}
        b: {states: {done: {type: exit}, b1: {}}, initial: b1}
      """);

  private final Listener listener =
      new Listener() {
        private void note(Object... words) {
          game.log.add(Arrays.stream(words).map(String::valueOf).collect(Collectors.joining(" ")));
        }

        @Override
        public void inited(int entity) {
          note("inited", entity);
        }

        @Override
        public void entered(int entity, State state) {
          note("entered", state);
        }

        @Override
        public void exited(int entity, State state) {
          note("exited", state);
        }

        @Override
        public void paused(int entity, State state) {
          note("paused", state);
        }

        @Override
        public void resumed(int entity, State state) {
          note("resumed", state);
        }

        @Override
        public void updated(int entity, State state, float delta) {
          note("updated", state, delta);
        }

        @Override
        public void physicsUpdated(int entity, State state, float delta) {
          note("physics", state, delta);
        }

        @Override
        public void transited(int entity, State from, State to, State fsm, Transition transition) {
          note(from, ">", to, "in", fsm, "by", transition);
        }

        @Override
        public void delivered(int entity, Event event, float payload) {
          note("delivered", event, payload);
        }

        @Override
        public void refused(int entity, String request, State state, Refusal reason) {
          note("refused", request, state, reason);
        }
      };

  @Test
  void followTheHooksOfAStartAndAFrame() {
    game.hfsm.addListener(listener);
    game.add();
    game.tick(0.375f);
    assertThat(game.logged())
        .containsExactly(
            "inited 0",
            "entered /",
            "null > /a in / by null",
            "hook",
            "entered /a",
            "physics / 0.25",
            "physics /a 0.25",
            "updated / 0.375",
            "updated /a 0.375");
  }

  @Test
  void hearOfATransitionBetweenItsActionsAndItsEntries() {
    int entity = game.started();
    game.hfsm.addListener(listener);
    game.hfsm.raise(entity, game.event("go"), 2, null);
    assertThat(game.logged())
        .containsExactly(
            "delivered go 2.0",
            "exited /a",
            "do",
            "/a > /b in / by /a to /b",
            "entered /b",
            "null > /b/b1 in /b by null",
            "entered /b/b1");
  }

  @Test
  void hearOfPausesFinishesAndRefusals() {
    int entity = game.started();
    game.hfsm.addListener(listener);
    game.hfsm.push(entity, "done");
    game.hfsm.push(entity, "a");
    game.hfsm.pop(entity);
    assertThat(game.logged())
        .containsSubsequence(
            "paused /a",
            "exited /b/done",
            "/b/done > null in /b by null",
            "refused push /a ON_STACK",
            "exited /b",
            "/b > /a in / by null",
            "resumed /a");
  }

  @Test
  void hearNothingOnceRemoved() {
    game.hfsm.addListener(listener);
    game.hfsm.removeListener(listener);
    game.hfsm.start(game.add());
    assertThat(game.logged()).containsExactly("hook");
  }
}
