package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tasks that answer through a future. */
class FuturesTest {
  private final List<CompletableFuture<Integer>> futures = new ArrayList<>();
  private final List<Thread> storers = new ArrayList<>();
  private final Machine seeker = build();
  private final Arena arena = new Arena(seeker);
  private final Hfsm hfsm = arena.hfsm;
  private final int entity = arena.started(seeker);

  private Machine build() {
    return file("""
            variables: {length: int}
            states:
              ask:
                task: find()
                transitions: [{to: go, when: succeeded() and length > 0}, {to: sulk, when: failed()}]
              go: {}
              sulk: {}
            """)
        .<Integer>task(
            "find",
            agent -> {
              futures.add(new CompletableFuture<>());
              return futures.get(futures.size() - 1);
            },
            (agent, length) -> {
              storers.add(Thread.currentThread());
              agent.set(agent.intVar("length"), length);
            })
        .build();
  }

  private static void onAnotherThread(Runnable work) {
    CompletableFuture.runAsync(work, job -> new Thread(job).start()).join();
  }

  private void complete(int future, int length) {
    onAnotherThread(() -> futures.get(future).complete(length));
  }

  private String outcomeAfterFrame() {
    arena.tick();
    return hfsm.path(entity) + " " + hfsm.valueOf(entity, "length");
  }

  @Test
  void theValueIsStoredOnTheWorldsThreadInTheNextFrame() {
    complete(0, 7);
    assertThat(storers).isEmpty();
    assertThat(outcomeAfterFrame()).isEqualTo("/go 7");
    assertThat(storers).containsExactly(Thread.currentThread());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anExceptionOrTheGamesOwnCancellingIsAFailureAndNoFault(boolean cancels) {
    onAnotherThread(
        cancels
            ? () -> futures.get(0).cancel(false)
            : () -> futures.get(0).completeExceptionally(new IllegalStateException("no path")));
    assertThat(outcomeAfterFrame()).isEqualTo("/sulk 0");
    assertThat(arena.faults).isEmpty();
  }

  @Test
  void exitingCancelsTheFutureWhichFailsNoLaterTask() {
    hfsm.goTo(entity, "ask");
    assertThat(futures.get(0)).isCancelled();
    assertThat(outcomeAfterFrame()).isEqualTo("/ask 0");
  }

  @ParameterizedTest
  @EnumSource
  void removingTheMachineCancelsIt(Ways.Out way) {
    way.remove(arena.world, entity);
    arena.tick();
    assertThat(futures.get(0)).isCancelled();
  }

  @Test
  void aValueThatCameBeforeTheExitIsNotStored() {
    complete(0, 7);
    hfsm.goTo(entity, "ask");
    assertThat(outcomeAfterFrame()).isEqualTo("/ask 0");
  }

  @Test
  void aValueIsStoredWhileItsStateIsPaused() {
    hfsm.push(entity, "sulk");
    complete(0, 7);
    assertThat(outcomeAfterFrame()).isEqualTo("/sulk 7");
    hfsm.pop(entity);
    assertThat(outcomeAfterFrame()).isEqualTo("/go 7");
  }

  @Test
  void aReloadKeepsTheFuture() {
    hfsm.replace(build());
    complete(0, 7);
    assertThat(outcomeAfterFrame()).isEqualTo("/go 7");
    assertThat(futures).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"restore", "restore with an answer", "load"})
  void goingBackStartsItAgainAndIgnoresTheOldFuture(String way) {
    if (way.endsWith("answer")) {
      complete(0, 7);
    }
    Snapshot snapshot = arena.capture();
    byte[] save = new Saves(arena.world).save();
    arena.tick();
    if (way.equals("load")) {
      new Saves(arena.world).load(save, id -> id);
    } else {
      snapshot.restore();
    }
    complete(0, 7);
    assertThat(outcomeAfterFrame()).isEqualTo("/ask 0");
    complete(1, 9);
    assertThat(outcomeAfterFrame()).isEqualTo("/go 9");
  }

  @Test
  void aStartThatGivesNoFutureIsAFaultThatSaysSo() {
    Machine careless =
        file("{name: careless, states: {ask: {task: find()}}}")
            .task("find", agent -> null, (agent, value) -> {})
            .build();
    arena.started(careless);
    assertThat(arena.faults).singleElement().asString().contains("/ask", "future");
  }

  @Test
  void aValueThatIsNullIsStoredAndASuccess() {
    List<Object> stored = new ArrayList<>();
    Machine saver =
        file("{name: saver, states: {ask: {task: write(), transitions: {to: go, when: succeeded()}}, go: }}")
            .task(
                "write",
                agent -> CompletableFuture.completedFuture(null),
                (agent, value) -> stored.add(value))
            .build();
    int other = arena.started(saver);
    arena.tick();
    assertThat(hfsm.path(other)).isEqualTo("/go");
    assertThat(stored).containsExactly((Object) null);
  }

  @Test
  void valuesAreStoredInAnOrderThatTheAnswersDoNotChange() {
    Set<List<Integer>> orders = new HashSet<>();
    for (int run = 0; run < 3; run++) {
      List<CompletableFuture<Integer>> open = new ArrayList<>();
      List<Integer> order = new ArrayList<>();
      Machine asker =
          file("states: {ask: {task: find()}}")
              .<Integer>task(
                  "find",
                  agent -> {
                    open.add(new CompletableFuture<>());
                    return open.get(open.size() - 1);
                  },
                  (agent, value) -> order.add(agent.entity()))
              .build();
      Arena other = new Arena(asker);
      other.add(asker, 200);
      other.tick();
      Collections.shuffle(open, new Random(run));
      open.forEach(future -> future.complete(1));
      other.tick();
      orders.add(order);
    }
    assertThat(orders).singleElement().matches(order -> order.size() == 200);
  }
}
