package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.hfsm.Codec;
import dev.hfsm.MachineBuilder;
import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.Vocabulary;
import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Animator;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.Task;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Whatever the game's code throws, the other entities get their frame, the next frame runs, and the
 * fault is reported once.
 */
class ThrowingTest {
  private static final int VICTIM = 1;

  private Throwable bug = new IllegalStateException("the real bug");

  static Stream<Throwable> bugs() {
    return Stream.of(
        new IllegalStateException("the real bug"),
        new AssertionError("the real bug"),
        new StackOverflowError("the real bug"),
        new IOException("the real bug"));
  }

  /** Other languages of the JVM throw checked exceptions from any lambda. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void raise(Throwable thrown) throws T {
    throw (T) thrown;
  }

  private boolean risk(int entity) {
    if (entity == VICTIM) {
      raise(bug);
    }
    return true;
  }

  private static String trace(Throwable thrown) {
    StringWriter text = new StringWriter();
    thrown.printStackTrace(new PrintWriter(text));
    return text.toString();
  }

  private Machine risky(String keys) {
    Vocabulary words =
        Arena.field("Luck.left", entity -> risk(entity) ? 1 : 0)
            .action("risk", agent -> risk(agent.entity()))
            .condition("risky", agent -> risk(agent.entity()))
            .measure("odds", agent -> risk(agent.entity()) ? 1 : 0)
            .task("begin", (agent, ticket) -> risk(agent.entity()))
            .task(
                "abandon",
                new Task() {
                  @Override
                  public void start(Agent agent, long ticket) {}

                  @Override
                  public void cancel(Agent agent, long ticket) {
                    risk(agent.entity());
                  }
                })
            .task(
                "ask",
                agent -> CompletableFuture.completedFuture(risk(agent.entity())),
                (agent, value) -> {})
            .task(
                "store",
                agent -> CompletableFuture.completedFuture(1),
                (agent, value) -> risk(agent.entity()));
    return file("""
            events: [ping, unheard]
            variables: {frames: int}
            enter: [send(ping), send(unheard)]
            lateUpdate: frames = frames + 1
            states:
              a: {%s}
              b: {transitions: {pop: true, when: true}}
              c: {}
            """
            .formatted(keys))
        .bind(words)
        .build();
  }

  private void assertOnlyTheVictimFaults(Arena arena, Machine machine) {
    arena.add(machine, 3);
    arena.tick(4);
    assertThat(arena.faults)
        .singleElement()
        .satisfies(
            fault -> assertThat(fault.entity()).isEqualTo(VICTIM),
            fault -> assertThat(fault.getCause()).isSameAs(bug));
    assertThat(arena.hfsm.status(VICTIM)).isEqualTo(Status.FAULTED);
    assertThat(List.of(arena.hfsm.valueOf(0, "frames"), arena.hfsm.valueOf(2, "frames")))
        .containsExactly(4, 4);
    assertThat(arena.hfsm.count(machine.state("/"))).isEqualTo(2);
  }

  private static Stream<Arguments> withEachBug(String... cases) {
    return Stream.of(cases).flatMap(each -> bugs().map(thrown -> Arguments.of(each, thrown)));
  }

  static Stream<Arguments> callbacks() {
    return withEachBug(
        "init: risk()",
        "enter: risk()",
        "exit: risk(), transitions: {to: c, when: true}",
        "pause: risk(), transitions: {push: c, when: true}",
        "resume: risk(), transitions: {push: b, when: true}",
        "update: risk()",
        "physicsUpdate: risk()",
        "lateUpdate: risk()",
        "handle: {ping: risk()}",
        "labels: {default: risk()}",
        "labels: {default: waitUntil(risky())}",
        "labels: {default: wait(odds())}",
        "transitions: {to: c, when: risky()}",
        "transitions: {to: c, when: odds() > 2}",
        "transitions: {to: c, event: ping, when: risky()}",
        "transitions: {to: c, when: true, do: risk()}",
        "leaveWhen: risky(), transitions: {to: c, when: true}",
        "select: best, states: {x: {weight: odds()}, y: }",
        "type: choice, transitions: [{to: c, when: risky()}, {to: c, when: true}]",
        "update: {if: risky(), then: frames = frames}",
        "succeedWhen: risky(), transitions: {to: c, when: succeeded()}",
        "type: sequence, states: {x: {failWhen: risky()}}",
        "variables: {luck: {type: float, from: Luck.left}}, transitions: {to: c, when: luck > 2}",
        "task: begin()",
        "task: abandon(), transitions: {to: c, when: true}",
        "task: ask()",
        "task: store()");
  }

  @ParameterizedTest
  @MethodSource("callbacks")
  void aCallbackFaultsItsEntityAlone(String keys, Throwable thrown) {
    bug = thrown;
    Machine machine = risky(keys);
    assertOnlyTheVictimFaults(new Arena(machine), machine);
  }

  static Stream<Arguments> signals() {
    return withEachBug(
        "inited",
        "entered",
        "exited",
        "paused",
        "resumed",
        "updated",
        "physicsUpdated",
        "transited",
        "delivered",
        "ignored",
        "refused",
        "play",
        "isPlaying");
  }

  @ParameterizedTest
  @MethodSource("signals")
  void aListenerOrAnimatorFaultsItsEntityAlone(String signal, Throwable thrown) {
    bug = thrown;
    Machine machine =
        risky(
            "animation: run, enter: setExit(a), transitions: {push: b, when: animationFinished()}");
    Arena arena = new Arena(machine);
    Spy spy = new Spy(signal);
    arena.hfsm.addListener(spy);
    arena.hfsm.setAnimator(spy);
    assertOnlyTheVictimFaults(arena, machine);
  }

  private final class Spy implements Listener, Animator {
    private final String throwing;

    Spy(String throwing) {
      this.throwing = throwing;
    }

    private void hear(String signal, int entity) {
      if (signal.equals(throwing)) {
        risk(entity);
      }
    }

    @Override
    public void inited(int entity) {
      hear("inited", entity);
    }

    @Override
    public void entered(int entity, State state) {
      hear("entered", entity);
    }

    @Override
    public void exited(int entity, State state) {
      hear("exited", entity);
    }

    @Override
    public void paused(int entity, State state) {
      hear("paused", entity);
    }

    @Override
    public void resumed(int entity, State state) {
      hear("resumed", entity);
    }

    @Override
    public void updated(int entity, State state, float delta) {
      hear("updated", entity);
    }

    @Override
    public void physicsUpdated(int entity, State state, float delta) {
      hear("physicsUpdated", entity);
    }

    @Override
    public void transited(int entity, State from, State to, State fsm, Transition transition) {
      hear("transited", entity);
    }

    @Override
    public void delivered(int entity, Event event, float payload) {
      hear("delivered", entity);
    }

    @Override
    public void ignored(int entity, Event event, float payload) {
      hear("ignored", entity);
    }

    @Override
    public void refused(int entity, String request, State state, Refusal reason) {
      hear("refused", entity);
    }

    @Override
    public void play(int entity, AnimationSettings animation) {
      hear("play", entity);
    }

    @Override
    public boolean isPlaying(int entity, AnimationSettings animation) {
      hear("isPlaying", entity);
      return false;
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "transitions: {to: b, when: not busy()}",
        "transitions: {to: b, when: busy() == false}",
        "transitions: {to: b, event: ping, when: not busy()}",
        "labels: {default: [waitUntil(not busy()), goTo(b)]}",
        "leaveWhen: not busy(), transitions: {to: b, when: true}",
        "update: {if: not busy(), then: goTo(b)}",
        "succeedWhen: not busy(), transitions: {to: b, when: succeeded()}",
        "failWhen: busy(), transitions: {to: b, when: not failed()}"
      })
  void aBatchConditionThatThrowsHoldsForNobodyWhereverItIsNegated(String keys) {
    Machine machine =
        file("{events: ping, enter: send(ping), states: {a: {%s}, b: }}".formatted(keys))
            .batchCondition("busy", batch -> raise(bug))
            .build();
    Arena arena = new Arena(machine);
    arena.add(machine, 2);
    arena.tick(3);
    assertThat(arena.hfsm.count(machine.state("a"))).isEqualTo(2);
    assertThat(arena.faults).isNotEmpty().allMatch(fault -> fault.getCause().equals(bug));
  }

  static Stream<Arguments> factories() {
    return Stream.of(Ways.In.values())
        .flatMap(way -> bugs().map(thrown -> Arguments.of(way, thrown)));
  }

  @ParameterizedTest
  @MethodSource("factories")
  void aFactoryThatThrowsLeavesNothingBehind(Ways.In way, Throwable thrown) {
    boolean[] broken = {false};
    List<Integer> updated = new ArrayList<>();
    MachineBuilder builder = new MachineBuilder("m");
    builder.factory(
        builder.objectVar("bag", Object.class),
        () -> {
          if (broken[0]) {
            raise(thrown);
          }
          return "bag";
        });
    builder.state("a").onUpdate(agent -> updated.add(agent.entity()));
    Machine machine = builder.build();
    Arena arena = new Arena(machine);
    int healthy = arena.add(machine);
    broken[0] = true;
    List<Throwable> reports = new ArrayList<>();
    reports.add(catchThrowable(() -> way.spawn(arena.world, machine)));
    reports.add(catchThrowable(arena::tick));
    reports.addAll(arena.faults);
    assertThat(reports)
        .filteredOn(each -> each != null)
        .singleElement()
        .satisfies(report -> assertThat(trace(report)).contains("the real bug"));

    broken[0] = false;
    arena.world.delete(VICTIM);
    arena.tick(2);
    assertThat(updated).containsExactly(healthy, healthy, healthy);
    assertThat(arena.hfsm.count(machine.state("a"))).isOne();
    assertThat(arena.hfsm.has(VICTIM)).isFalse();
  }

  static Stream<Arguments> handlers() {
    return withEachBug("a handler", "no handler", "a handler that throws");
  }

  @ParameterizedTest
  @MethodSource("handlers")
  void codeThatHearsOfAFaultCannotHideItByThrowing(String handler, Throwable second) {
    bug = new ArithmeticException("the first bug");
    Machine machine = risky("update: risk()");
    Arena arena = new Arena(machine);
    List<Fault> heard = new ArrayList<>();
    arena.hfsm.addListener(
        new Listener() {
          @Override
          public void faulted(Fault fault) {
            raise(second);
          }
        });
    arena.hfsm.addListener(
        new Listener() {
          @Override
          public void faulted(Fault fault) {
            heard.add(fault);
          }
        });
    Consumer<Fault> keeps = arena.faults::add;
    arena.hfsm.setFaultHandler(
        switch (handler) {
          case "a handler" -> keeps;
          case "no handler" -> null;
          default -> keeps.andThen(fault -> raise(second));
        });
    arena.add(machine, 3);
    String thrown = trace(catchThrowable(arena::tick));
    arena.tick();
    assertThat(heard).hasSize(1);
    assertThat(thrown).contains("the real bug");
    if (!handler.equals("no handler")) {
      assertThat(arena.faults).isEqualTo(heard);
    } else {
      assertThat(thrown).contains("the first bug");
    }
    assertThat(arena.hfsm.valueOf(0, "frames")).isEqualTo(2);
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void whatThrowsBeforeAPhysicsStepCostsNobodyItsFrame(Throwable thrown) {
    Machine machine = risky("");
    Arena arena = new Arena(machine);
    int entity = arena.add(machine);
    arena.hfsm.setBeforePhysicsStep(() -> raise(thrown));
    Throwable report = catchThrowable(arena::tick);
    assertThat(trace(report == null ? arena.faults.get(0) : report)).contains("the real bug");
    arena.hfsm.setBeforePhysicsStep(null);
    arena.tick();
    assertThat(arena.hfsm.valueOf(entity, "frames")).isEqualTo(2);
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void whatAVisitorThrowsGoesToItsCaller(Throwable thrown) {
    Machine machine = risky("");
    Arena arena = new Arena(machine);
    arena.add(machine, 3);
    arena.tick();
    assertThat(catchThrowable(() -> arena.hfsm.forEach(machine.state("a"), each -> raise(thrown))))
        .isSameAs(thrown);
    List<Integer> visited = new ArrayList<>();
    arena.hfsm.forEach(machine.state("a"), visited::add);
    assertThat(visited).containsExactlyInAnyOrder(0, 1, 2);
  }

  static Stream<Arguments> betweenFrames() {
    return withEachBug(
        "revive", "map", "encode", "decode", "factory in a load", "factory in a reload");
  }

  @ParameterizedTest
  @MethodSource("betweenFrames")
  void whatThrowsInASaveALoadARestoreOrAReloadLeavesTheWorldWhole(String call, Throwable thrown) {
    boolean[] armed = {false};
    Consumer<String> maybe =
        place -> {
          if (armed[0] && call.startsWith(place)) {
            raise(thrown);
          }
        };
    Function<String, Machine> version =
        bag -> {
          MachineBuilder builder =
              file(
                  "{variables: {frames: int, note: object, %s: {type: object, transient: true}}, states: {a: {update: frames = frames + 1}}}"
                      .formatted(bag));
          return builder
              .factory(builder.chart().objectVar("note", String.class), () -> "note")
              .factory(
                  builder.chart().objectVar(bag, String.class),
                  () -> {
                    maybe.accept("factory");
                    return bag;
                  })
              .build();
        };
    Codec codec =
        new Codec() {
          @Override
          public byte[] encode(Object value) {
            maybe.accept("encode");
            return new byte[1];
          }

          @Override
          public Object decode(byte[] bytes) {
            maybe.accept("decode");
            return "note";
          }
        };
    Machine machine = version.apply("bag");
    Arena arena = new Arena(machine);
    arena.add(machine, 3);
    arena.tick();
    Saves saves = new Saves(arena.world, codec);
    byte[] save = saves.save();
    Snapshot snapshot = arena.capture();
    arena.world.delete(VICTIM);
    IntUnaryOperator mapping =
        id -> {
          maybe.accept("revive");
          maybe.accept("map");
          return id == VICTIM ? EntityVar.NONE : id;
        };
    armed[0] = true;
    Throwable report =
        catchThrowable(
            () -> {
              switch (call) {
                case "revive" -> snapshot.restore(mapping);
                case "encode" -> saves.save();
                case "factory in a reload" -> arena.hfsm.replace(version.apply("sack"));
                default -> saves.load(save, mapping);
              }
            });
    armed[0] = false;
    assertThat(trace(report == null ? arena.faults.get(0) : report)).contains("the real bug");

    arena.faults.forEach(fault -> arena.hfsm.restart(fault.entity()));
    arena.tick();
    assertThat(arena.hfsm.count(machine.state("a"))).isEqualTo(2);
    assertThat(List.of(arena.hfsm.valueOf(0, "frames"), arena.hfsm.valueOf(2, "frames")))
        .containsExactly(2, 2);
  }

  @ParameterizedTest
  @EnumSource
  void anExitHookThatThrowsOnRemovalIsReportedOnce(Ways.Out way) {
    Machine machine = risky("exit: risk()");
    Arena arena = new Arena(machine);
    int[] entities = arena.add(machine, 4);
    arena.tick();
    IntStream.range(0, 3).forEach(entity -> way.remove(arena.world, entity));
    arena.tick(2);
    assertThat(arena.faults).singleElement().matches(fault -> fault.entity() == VICTIM);
    assertThat(arena.hfsm.count(machine.state("/"))).isOne();
    assertThat(arena.hfsm.valueOf(entities[3], "frames")).isEqualTo(3);
  }

  @Test
  void oneBugInAWholeCrowdFitsInASmallHeap(@TempDir Path folder) throws Exception {
    Path output = folder.resolve("output");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx96m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Storm.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      process.waitFor(3, TimeUnit.MINUTES);
    } finally {
      process.destroyForcibly();
    }
    assertThat(Files.readAllLines(output, UTF_8))
        .containsExactly(
            "update: 100000 handled",
            "transitions: 100000 handled",
            "update: 1 thrown",
            "transitions: 1 thrown");
  }

  /** Lets a hook or a condition throw for 100,000 entities, and prints what the game hears. */
  static final class Storm {
    public static void main(String[] arguments) {
      for (boolean handled : new boolean[] {true, false}) {
        rage("update", "bug()", handled);
        rage("transitions", "{to: a, when: buggy()}", handled);
      }
    }

    private static void rage(String key, String value, boolean handled) {
      Machine machine =
          file("states: {a: {%s: %s}}".formatted(key, value))
              .action("bug", agent -> raise(new IllegalStateException("the real bug")))
              .condition(
                  "buggy",
                  agent -> {
                    throw new IllegalStateException("the real bug");
                  })
              .build();
      Arena arena = new Arena(machine);
      int[] reports = {0};
      arena.hfsm.setFaultHandler(handled ? fault -> reports[0]++ : null);
      arena.add(machine, 100_000);
      for (int frame = 0; frame < 2; frame++) {
        try {
          arena.tick();
        } catch (Fault thrown) {
          reports[0]++;
        }
      }
      System.out.println(key + ": " + reports[0] + (handled ? " handled" : " thrown"));
    }
  }
}
