package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.hfsm.HfsmPlugin;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.ThreadSafe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A frame on several threads, with crowds that are large enough to be split. */
class ThreadsTest {
  private static final int CROWD = 12_000;
  private static final Event POKE = new Event("poke");

  private final Thread own = Thread.currentThread();
  private final Set<Thread> workers = ConcurrentHashMap.newKeySet();
  private final CountDownLatch workerCame = new CountDownLatch(1);

  /** Holds the world's thread until a worker has a share, however busy the computer is. */
  private void awaitWorker(Agent agent) {
    if (!Thread.currentThread().equals(own)) {
      workers.add(Thread.currentThread());
      workerCame.countDown();
      return;
    }
    try {
      workerCame.await(30, TimeUnit.SECONDS);
      workerCame.countDown();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Machine updating(Action action) {
    return file("{events: poke, variables: {n: int}, states: {a: {update: [toil(), n = n + 1]}, b: }}")
        .action("toil", action)
        .build();
  }

  @Test
  void everyNumberOfThreadsGivesTheSameResults() {
    List<String> alone = riot(1);
    assertThat(alone).anyMatch(line -> line.startsWith("fault"));
    assertThat(alone).anyMatch(line -> line.startsWith("entered") && line.endsWith("/stun"));
    assertThat(alone).anyMatch(line -> line.startsWith("poked"));
    for (int threads : new int[] {2, 8}) {
      assertThat(riot(threads).equals(alone)).as("%d threads as 1", threads).isTrue();
    }
  }

  /** Returns all that the world's thread has heard, in its order, with each frame's checksum. */
  private List<String> riot(int threads) {
    List<String> log = new ArrayList<>();
    float[] heat = new float[CROWD];
    Vocabulary words =
        Arena.field("heat", entity -> heat[entity])
            .action("shout", agent -> log.add("shout " + agent.entity()))
            .condition("angry", ThreadSafe.condition(agent -> heat[agent.entity()] > 0.9f))
            .action("riot", ThreadSafe.action(agent -> riot(agent, heat)));
    List<Machine> machines =
        Stream.of("north", "south")
            .map(
                name ->
                    file("""
                        name: %s
                        events: poke
                        variables: {heat: {type: float, from: heat}, sum: float}
                        handle: {poke: sum = sum / 2 + payload()}
                        states:
                          calm:
                            update: riot()
                            transitions: [{to: wild, when: angry()}, {to: calm, when: "after(0.5, 2)"}]
                          wild:
                            enter: shout()
                            physicsUpdate: "sum = sum + random(0, 1)"
                            lateUpdate: riot()
                            transitions: {to: calm, when: heat < 0.3}
                          stun: {transitions: {pop: true, when: after(0.5)}}
                        """
                            .formatted(name))
                        .bind(words)
                        .build())
            .toList();
    try (Arena arena = new Arena(new HfsmPlugin().threads(threads))) {
      arena.hfsm.setFaultHandler(fault -> log.add("fault " + fault.entity()));
      arena.hfsm.addListener(
          new Listener() {
            @Override
            public void entered(int entity, State state) {
              log.add("entered " + entity + state);
            }

            @Override
            public void delivered(int entity, Event event, float payload) {
              log.add("poked " + entity + " by " + payload);
            }
          });
      for (int entity = 0; entity < CROWD; entity++) {
        arena.add(machines.get(entity % 2));
      }
      for (int frame = 0; frame < 8; frame++) {
        arena.tick();
        log.add("checksum " + arena.capture().checksum());
      }
    }
    return log;
  }

  private static void riot(Agent agent, float[] heat) {
    heat[agent.entity()] = agent.random(0, 1);
    int other = CROWD / 50 * (int) agent.random(0, 50);
    switch ((int) agent.random(0, 200)) {
      case 0 -> throw new IllegalStateException("bug");
      case 1, 2 -> agent.push("stun");
      case 3, 4 -> agent.send(POKE, -1);
      case 5, 6 -> agent.raise(POKE, -2);
      case 7, 8 -> agent.hfsm().send(other, POKE, agent.entity());
      case 9, 10 -> agent.hfsm().raise(other, POKE, agent.entity());
      case 11, 12 -> agent.hfsm().push(other, "stun");
      default -> {}
    }
  }

  @Test
  void onlyCodeThatIsDeclaredSafeLeavesTheWorldsThread() {
    Set<Thread> others = ConcurrentHashMap.newKeySet();
    Machine safe = updating(ThreadSafe.action(this::awaitWorker));
    Machine plain =
        file("{name: plain, states: {a: {enter: safe(), update: plain(), transitions: {to: a, when: ask()}}}}")
            .action("plain", agent -> others.add(Thread.currentThread()))
            .action("safe", ThreadSafe.action(agent -> others.add(Thread.currentThread())))
            .condition("ask", agent -> others.add(Thread.currentThread()))
            .build();
    try (Arena arena = new Arena(new HfsmPlugin().threads(2))) {
      arena.add(safe, CROWD);
      arena.add(plain, CROWD);
      arena.tick(3);
    }
    assertThat(workers).isNotEmpty();
    assertThat(others).containsExactly(own);
  }

  @Test
  void aSmallCrowdStaysOnTheWorldsThread() {
    Machine machine = updating(ThreadSafe.action(agent -> workers.add(Thread.currentThread())));
    try (Arena arena = new Arena(new HfsmPlugin().threads(8))) {
      arena.add(machine, 3);
      arena.tick(20);
    }
    assertThat(workers).containsExactly(own);
  }

  @Test
  void anExceptionOnAWorkerFaultsItsEntityAloneAndIsHandledOnTheWorldsThread() {
    Set<Integer> victims = ConcurrentHashMap.newKeySet();
    Machine machine =
        updating(
            ThreadSafe.action(
                agent -> {
                  awaitWorker(agent);
                  if (!Thread.currentThread().equals(own) && agent.entity() % 100 == 0) {
                    victims.add(agent.entity());
                    throw new AssertionError("bug");
                  }
                }));
    try (Arena arena = new Arena(new HfsmPlugin().threads(2))) {
      List<Integer> handled = new ArrayList<>();
      arena.hfsm.setFaultHandler(
          fault -> handled.add(Thread.currentThread().equals(own) ? fault.entity() : -1));
      int[] entities = arena.add(machine, CROWD);
      arena.tick(2);
      assertThat(handled).isNotEmpty().containsExactlyInAnyOrderElementsOf(victims);
      for (int entity : entities) {
        if (victims.contains(entity)) {
          assertThat(arena.hfsm.status(entity)).isEqualTo(Status.FAULTED);
        } else {
          assertThat(arena.hfsm.valueOf(entity, "n")).isEqualTo(2);
        }
      }
    }
  }

  static Stream<Named<Action>> misuses() {
    return Stream.of(
        Named.of("set", agent -> agent.hfsm().set(0, "n", 5)),
        Named.of("remove", agent -> agent.hfsm().remove(0)),
        Named.of("add", agent -> agent.hfsm().add(CROWD, agent.hfsm().machine("m"))),
        Named.of("deactivate", agent -> agent.hfsm().deactivate(0)),
        Named.of("setInterval", agent -> agent.hfsm().setInterval(0, 2)),
        Named.of("cancel", agent -> agent.hfsm().cancel(0, POKE)),
        Named.of("forEach", agent -> agent.hfsm().forEach(agent.state(), entity -> {})),
        Named.of("addListener", agent -> agent.hfsm().addListener(new Listener() {})),
        Named.of(
            "setAll",
            agent ->
                agent.hfsm().setAll(agent.hfsm().machine("m"), agent.intVar("n"), new int[CROWD])));
  }

  @ParameterizedTest
  @MethodSource("misuses")
  void anUnsafeCallFromSafeCodeNamesTheCodeAndTheRemedy(Action misuse) {
    Machine machine =
        updating(
            ThreadSafe.action(
                agent -> {
                  if (agent.entity() == CROWD - 1) {
                    misuse.run(agent);
                  }
                }));
    try (Arena arena = new Arena(new HfsmPlugin().threads(2))) {
      arena.add(machine, CROWD);
      arena.world.create();
      arena.tick();
      assertThat(arena.faults)
          .singleElement()
          .extracting(Fault::getMessage)
          .asString()
          .contains("update", "/a", "ThreadSafe");
      assertThat(arena.hfsm.valueOf(0, "n")).isEqualTo(1);
    }
  }

  @Test
  void idleThreadsWaitAndDisposingEndsThem() throws InterruptedException {
    Machine machine = updating(ThreadSafe.action(this::awaitWorker));
    try (Arena arena = new Arena(new HfsmPlugin().threads(4))) {
      arena.add(machine, CROWD);
      arena.tick(2);
      assertThat(workers).isNotEmpty();
      for (Thread worker : workers) {
        for (int look = 0; look < 1000 && worker.getState() == Thread.State.RUNNABLE; look++) {
          Thread.sleep(10);
        }
        assertThat(worker.getState()).isIn(Thread.State.WAITING, Thread.State.TIMED_WAITING);
      }
    }
    for (Thread worker : workers) {
      worker.join(30_000);
      assertThat(worker.isAlive()).isFalse();
    }
  }

  @Test
  void theGamesExecutorDoesTheWorkAndOutlivesTheWorld() {
    ExecutorService pool = Executors.newFixedThreadPool(2, job -> new Thread(job, "the game's"));
    try {
      Machine machine = updating(ThreadSafe.action(this::awaitWorker));
      try (Arena arena = new Arena(new HfsmPlugin().threads(3, pool))) {
        arena.add(machine, CROWD);
        arena.tick();
      }
      assertThat(workers).extracting(Thread::getName).containsOnly("the game's");
      assertThat(pool.isShutdown()).isFalse();
    } finally {
      pool.shutdownNow();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -1})
  void thereIsAtLeastOneThread(int threads) {
    assertThatThrownBy(() -> new HfsmPlugin().threads(threads))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(String.valueOf(threads));
  }

  @ParameterizedTest
  @ValueSource(strings = {"is busy", "refuses", "runs at once"})
  void aFrameIsWholeThoughTheGamesExecutor(String habit) {
    List<Runnable> backlog = new ArrayList<>();
    Executor executor =
        job -> {
          switch (habit) {
            case "is busy" -> backlog.add(job);
            case "refuses" -> throw new RejectedExecutionException("shut down");
            default -> job.run();
          }
        };
    Machine machine = updating(ThreadSafe.action(agent -> {}));
    assertTimeoutPreemptively(
        Duration.ofMinutes(2),
        () -> {
          try (Arena arena = new Arena(new HfsmPlugin().threads(3, executor))) {
            arena.add(machine, CROWD);
            arena.tick(2);
            List.copyOf(backlog).forEach(Runnable::run);
            arena.tick();
            int[] counts = new int[CROWD];
            arena.hfsm.getAll(machine, machine.intVar("n"), counts);
            assertThat(counts).containsOnly(3);
          }
        });
  }

  @Test
  void anInterruptOfTheWorldsThreadCutsNoFrameShortAndIsKept() {
    Machine machine = updating(ThreadSafe.action(agent -> {}));
    try (Arena arena = new Arena(new HfsmPlugin().threads(3))) {
      arena.add(machine, CROWD);
      own.interrupt();
      try {
        arena.tick(5);
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }
      int[] counts = new int[CROWD];
      arena.hfsm.getAll(machine, machine.intVar("n"), counts);
      assertThat(counts).containsOnly(5);
    }
  }

  @Test
  void whatIsUnsafeInACrowdIsRefusedInASmallGameToo() {
    Machine machine =
        updating(ThreadSafe.action(agent -> agent.hfsm().set(1 - agent.entity(), "n", 5)));
    try (Arena arena = new Arena(new HfsmPlugin().threads(2))) {
      arena.add(machine, 2);
      arena.tick();
      assertThat(arena.faults).hasSize(2);
    }
  }
}
