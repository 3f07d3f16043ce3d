package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tasks that real threads answer by their tickets. */
class TicketsTest {
  private static final String SEEKER =
      """
      states:
        ask:
          task: find(1)
          transitions: [{to: go, when: succeeded()}, {to: sulk, when: failed()}]
        go: {}
        sulk: {}
        ill: {enter: sicken()}
      """;

  private final ExecutorService workers = Executors.newFixedThreadPool(3);
  private final List<String> log = new ArrayList<>();
  private final Map<Integer, Long> tickets = new HashMap<>();
  private LongConsumer onStart = ticket -> {};
  private final Machine seeker = build(SEEKER);
  private final Arena arena = new Arena(seeker);
  private final Hfsm hfsm = arena.hfsm;

  private Machine build(String yaml) {
    Task find =
        new Task() {
          @Override
          public void start(Agent agent, long ticket) {
            log.add("start " + agent.intArgument(0));
            tickets.put(agent.entity(), ticket);
            onStart.accept(ticket);
          }

          @Override
          public void cancel(Agent agent, long ticket) {
            log.add(tickets.get(agent.entity()) == ticket ? "cancel" : "cancel of another ticket");
          }
        };
    return file(yaml)
        .task("find", find, Parameter.INT)
        .action(
            "sicken",
            agent -> {
              throw new IllegalStateException("ill");
            })
        .build();
  }

  @AfterEach
  void endWorkers() {
    workers.shutdownNow();
  }

  private void answer(long ticket, boolean success) {
    LongConsumer answer = success ? hfsm::succeed : hfsm::fail;
    CompletableFuture.runAsync(() -> answer.accept(ticket), workers).join();
  }

  private String pathAfterFrame(int entity) {
    arena.tick();
    return hfsm.path(entity);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void onlyTheFirstAnswerCountsAndItWaitsForTheNextFrame(boolean success) {
    int entity = arena.started(seeker);
    arena.tick(3);
    answer(tickets.get(entity), success);
    answer(tickets.get(entity), !success);
    assertThat(hfsm.path(entity)).isEqualTo("/ask");
    assertThat(pathAfterFrame(entity)).isEqualTo(success ? "/go" : "/sulk");
    assertThat(log).containsExactly("start 1");
  }

  @Test
  void anAnswerGivenWhileTheTaskStartsWaitsToo() {
    onStart = ticket -> answer(ticket, true);
    int entity = arena.add(seeker);
    assertThat(pathAfterFrame(entity)).isEqualTo("/ask");
    assertThat(pathAfterFrame(entity)).isEqualTo("/go");
  }

  @Test
  void anAnswerWaitsForTheEntitysOwnNextFrame() {
    int entity = arena.started(seeker);
    hfsm.deactivate(entity);
    answer(tickets.get(entity), true);
    arena.tick(3);
    hfsm.goTo(entity, "ask");
    assertThat(log).containsExactly("start 1", "cancel", "start 1");
    answer(tickets.get(entity), false);
    hfsm.step(entity, Arena.DELTA);
    assertThat(hfsm.path(entity)).isEqualTo("/sulk");
  }

  @Test
  void aLateAnswerIsNotTakenForTheNextTask() {
    int entity = arena.started(seeker);
    List<Long> stale = new ArrayList<>();
    for (int entry = 0; entry < 300; entry++) {
      stale.add(tickets.get(entity));
      hfsm.goTo(entity, "ask");
    }
    stale.forEach(ticket -> answer(ticket, true));
    assertThat(pathAfterFrame(entity)).isEqualTo("/ask");
  }

  @Test
  void aNumberThatWasNeverATicketIsIgnored() {
    int entity = arena.started(seeker);
    for (long number : new long[] {0, -1, Long.MIN_VALUE, Long.MAX_VALUE, Integer.MAX_VALUE}) {
      answer(number, true);
    }
    assertThat(pathAfterFrame(entity)).isEqualTo("/ask");
  }

  @ParameterizedTest
  @EnumSource
  void anAnswerForAnEntityThatHasLeftDoesNotReachTheNextOwnerOfItsId(Ways.Out way) {
    int entity = arena.started(seeker);
    long old = tickets.get(entity);
    way.remove(arena.world, entity);
    arena.tick();
    hfsm.add(way.deletes() ? arena.world.create() : entity, seeker);
    hfsm.start(entity);
    answer(old, true);
    assertThat(pathAfterFrame(entity)).isEqualTo("/ask");
    assertThat(log).containsExactly("start 1", "cancel", "start 1");
  }

  @Test
  void aFaultClosesTheTicketWithoutCancelling() {
    int entity = arena.started(seeker);
    long old = tickets.get(entity);
    hfsm.push(entity, "ill");
    hfsm.restart(entity);
    answer(old, true);
    assertThat(pathAfterFrame(entity)).isEqualTo("/ask");
    assertThat(log).containsExactly("start 1", "start 1");
  }

  @Test
  void noAnswerIsLostOrMisplacedWhileFramesRun() {
    List<CompletableFuture<Void>> answers = new ArrayList<>();
    int[] entities = new int[3000];
    for (int i = 0; i < entities.length; i++) {
      entities[i] = arena.started(seeker);
      long stale = tickets.get(entities[i]);
      hfsm.goTo(entities[i], "ask");
      long ticket = tickets.get(entities[i]);
      LongConsumer right = i % 2 == 0 ? hfsm::succeed : hfsm::fail;
      LongConsumer wrong = i % 2 == 0 ? hfsm::fail : hfsm::succeed;
      answers.add(CompletableFuture.runAsync(() -> wrong.accept(stale), workers));
      answers.add(CompletableFuture.runAsync(() -> right.andThen(wrong).accept(ticket), workers));
      if (i % 10 == 0) {
        arena.tick();
      }
    }
    answers.forEach(CompletableFuture::join);
    arena.tick();
    for (int i = 0; i < entities.length; i++) {
      assertThat(hfsm.path(entities[i])).isEqualTo(i % 2 == 0 ? "/go" : "/sulk");
    }
  }

  @Test
  void loadingOverAnEntityClosesItsTicketAndStartsTheTaskInTheNextFrame() {
    int entity = arena.started(seeker);
    long old = tickets.get(entity);
    answer(old, true);
    Saves saves = new Saves(arena.world);
    saves.load(saves.save(), id -> id);
    assertThat(log).containsExactly("start 1");
    answer(old, true);
    arena.tick(2);
    assertThat(log).containsExactly("start 1", "start 1");
    assertThat(hfsm.path(entity)).isEqualTo("/ask");
    answer(tickets.get(entity), false);
    assertThat(pathAfterFrame(entity)).isEqualTo("/sulk");
  }

  @Test
  void aReloadKeepsATaskWithTheSameCall() {
    int entity = arena.started(seeker);
    hfsm.replace(build(SEEKER.replace("states:", "states:\n  first: {task: find(2)}")));
    answer(tickets.get(entity), true);
    assertThat(pathAfterFrame(entity)).isEqualTo("/go");
    assertThat(log).containsExactly("start 1");
  }

  @Test
  void aReloadKeepsAnAnswerThatIsNotYetApplied() {
    int entity = arena.started(seeker);
    answer(tickets.get(entity), true);
    hfsm.replace(build(SEEKER));
    assertThat(pathAfterFrame(entity)).isEqualTo("/go");
  }

  @Test
  void aReloadCancelsAChangedTaskAndStartsTheNewOne() {
    int entity = arena.started(seeker);
    long old = tickets.get(entity);
    hfsm.replace(build(SEEKER.replace("find(1)", "find(2)")));
    answer(old, true);
    assertThat(pathAfterFrame(entity)).isEqualTo("/ask");
    hfsm.replace(build("states: {ask: }"));
    arena.tick();
    assertThat(log).containsExactly("start 1", "cancel", "start 2", "cancel");
  }

  @ParameterizedTest
  @ValueSource(strings = {"reload", "load"})
  void aStateThatGainsATaskStartsIt(String way) {
    hfsm.replace(build("states: {ask: }"));
    arena.started(hfsm.machine("m"));
    byte[] save = new Saves(arena.world).save();
    if (way.equals("reload")) {
      hfsm.replace(build(SEEKER));
      arena.tick(2);
    } else {
      Arena other = new Arena(seeker);
      new Saves(other.world).load(save);
      other.tick(2);
    }
    assertThat(log).containsExactly("start 1");
  }

  @Test
  void aRestoreBringsBackTheTicketOfTheCaptureAndNoLaterOne() {
    int entity = arena.started(seeker);
    long captured = tickets.get(entity);
    Snapshot snapshot = arena.capture();
    answer(captured, false);
    arena.tick();
    hfsm.goTo(entity, "ask");
    long later = tickets.get(entity);
    answer(later, false);

    snapshot.restore();
    assertThat(pathAfterFrame(entity)).isEqualTo("/ask");
    answer(captured, true);
    assertThat(pathAfterFrame(entity)).isEqualTo("/go");
    hfsm.goTo(entity, "ask");
    assertThat(tickets.get(entity)).isNotEqualTo(later);
    answer(later, false);
    assertThat(pathAfterFrame(entity)).isEqualTo("/ask");
  }

  @Test
  void aCaptureKeepsEarlierAnswersAndNoLaterOnes() {
    int early = arena.started(seeker);
    int late = arena.started(seeker);
    answer(tickets.get(early), true);
    Snapshot snapshot = arena.capture();
    for (int replay = 0; replay < 2; replay++) {
      answer(tickets.get(late), true);
      snapshot.restore();
      arena.tick();
      assertThat(List.of(hfsm.path(early), hfsm.path(late))).containsExactly("/go", "/ask");
    }
  }

  @Test
  void aTicketFollowsAnEntityThatARestoreRevives() {
    int entity = arena.started(seeker);
    Snapshot snapshot = arena.capture();
    arena.world.delete(entity);
    arena.tick();
    int squatter = arena.world.create();
    int revived = arena.world.create();
    snapshot.restore(deleted -> revived);
    answer(tickets.get(entity), true);
    assertThat(pathAfterFrame(revived)).isEqualTo("/go");
    assertThat(hfsm.has(squatter)).isFalse();
  }

  @Test
  void theChecksumDoesNotCoverTheNumbersOfTickets() {
    int entity = arena.started(seeker);
    Snapshot start = arena.capture();
    hfsm.goTo(entity, "ask");
    long first = arena.capture().checksum();
    start.restore();
    hfsm.goTo(entity, "ask");
    assertThat(arena.capture().checksum()).isEqualTo(first);
  }

  @Test
  void aTicketOfAnotherWorldIsIgnored() {
    // As when a search is still running while the game loads a save into a new world.
    int entity = new Arena(seeker).started(seeker);
    long foreign = tickets.get(entity);
    arena.started(seeker);
    answer(foreign, true);
    assertThat(pathAfterFrame(entity)).isEqualTo("/ask");
  }

  @Test
  void aReloadKeepsAnOutcomeAndDoesNotStartItsTaskAgain() {
    hfsm.replace(build("states: {ask: {task: find(1)}}"));
    int entity = arena.started(hfsm.machine("m"));
    answer(tickets.get(entity), false);
    arena.tick(2);
    hfsm.replace(build(SEEKER));
    assertThat(pathAfterFrame(entity)).isEqualTo("/sulk");
    assertThat(log).containsExactly("start 1");
  }

  @Test
  void aReloadCancelsTheTaskOfAStateThatIsGoneOrPaused() {
    int gone = arena.started(seeker);
    hfsm.push(gone, "go");
    hfsm.replace(build(SEEKER.replace("find(1)", "find(2)")));
    arena.tick();
    assertThat(log).containsExactly("start 1", "cancel");
    hfsm.pop(gone);
    arena.tick();
    hfsm.replace(build("states: {go: }"));
    assertThat(log).containsExactly("start 1", "cancel", "start 2", "cancel");
  }

  @Test
  void aTicketOutlastsTheDeathsAndBirthsAroundIt() {
    int[] crowd = arena.add(seeker, 3000);
    arena.tick();
    List<Integer> survivors = new ArrayList<>();
    for (int entity : crowd) {
      if (entity % 97 == 96) {
        survivors.add(entity);
      } else {
        arena.world.delete(entity);
      }
    }
    arena.tick(70);
    arena.add(seeker, 50);
    arena.tick();
    survivors.forEach(entity -> hfsm.succeed(tickets.get(entity)));
    arena.tick();
    List<Integer> gone = new ArrayList<>();
    hfsm.forEach(seeker.state("go"), gone::add);
    assertThat(gone).containsExactlyInAnyOrderElementsOf(survivors);
  }
}
