package dev.hfsm.builder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineException;
import dev.hfsm.MachineFile;
import dev.hfsm.Problem;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game's code behind the names of a file. */
class BindingTest {
  private final List<Object> log = new ArrayList<>();

  @Test
  void boundCodeCapturesTheHandlesOfAFile() {
    Path path = Path.of("../machines/guard.yaml");
    MachineBuilder guard = MachineFile.load(path);
    FloatVar distance = guard.chart().floatVar("distance");
    Action move = agent -> agent.set(distance, agent.get(distance) - agent.floatArgument(0));
    Machine machine = guard.action("move", move, Parameter.FLOAT).build();

    Solo solo = new Solo(machine);
    assertThat(solo.frames(6)).isEqualTo("/alive/calm/patrol");
    assertThat(solo.hfsm.get(solo.entity, distance)).isEqualTo(38f);
  }

  @Test
  void argumentsOfEveryType() {
    Machine machine =
        MachineFile.parse(
                """
        variables: {n: {type: int, default: 2}, mood: {type: string, default: calm}, foe: entity}
        states:
          a:
            enter: note(n, n * 2, n > 1, alert, mood, foe)
        """,
                "m.yaml")
            .action(
                "note",
                agent ->
                    log.addAll(
                        List.of(
                            agent.floatArgument(0),
                            agent.intArgument(1),
                            agent.boolArgument(2),
                            agent.stringArgument(3),
                            agent.stringArgument(4),
                            agent.entityArgument(5))),
                Parameter.FLOAT,
                Parameter.INT,
                Parameter.BOOL,
                Parameter.STRING,
                Parameter.STRING,
                Parameter.ENTITY)
            .build();
    new Solo(machine).frames(1);
    assertThat(log).containsExactly(2f, 4, true, "alert", "calm", EntityVar.NONE);
  }

  @Test
  void conditionsMeasuresAndBatchesByName() {
    Machine machine =
        MachineFile.parse(
                """
        states:
          a:
            update: spin(1 / 4)
            transitions: {to: b, when: ready() and speed() > 1 and near(-2)}
          b:
        """,
                "m.yaml")
            .batchAction("spin", batch -> log.add(batch.floatArgument(0)), Parameter.FLOAT)
            .condition("ready", agent -> !log.isEmpty())
            .measure("speed", agent -> log.size())
            .batchCondition(
                "near",
                batch ->
                    IntStream.range(0, batch.intArgument(0) == -2 ? batch.size() : 0)
                        .forEach(batch::accept),
                Parameter.INT)
            .build();
    Solo solo = new Solo(machine);
    assertThat(solo.frames(2)).isEqualTo("/a");
    assertThat(solo.frames(1)).isEqualTo("/b");
    assertThat(log).containsExactly(0.25f, 0.25f);
  }

  public static final class Gravity implements Behavior {
    Hfsm hfsm;

    @Override
    public void update(Agent agent) {
      hfsm.set(agent.entity(), "fall", agent.floatArgument(0) * agent.delta());
    }
  }

  @Test
  void aBehaviourIsInjectedAndTakesEachStatesArguments() {
    MachineBuilder builder = new MachineBuilder("m");
    FloatVar fall = builder.floatVar("fall", 0);
    builder.behavior("gravity", Gravity.class, Parameter.FLOAT);
    builder.state("jump").behavior("gravity(8)").to("glide").after(0.25f);
    builder.state("glide").behavior("gravity(2)");

    Solo solo = new Solo(builder.build());
    solo.frames(1);
    assertThat(solo.hfsm.get(solo.entity, fall)).isEqualTo(2f);
    solo.frames(1);
    assertThat(solo.hfsm.get(solo.entity, fall)).isEqualTo(0.5f);
  }

  public static final class Leaver implements Behavior {
    @Override
    public void enter(Agent agent) {
      agent.goTo("b");
    }
  }

  @Test
  void aBehaviourByItsClass() {
    MachineBuilder builder = new MachineBuilder("m");
    builder.state("a").behavior(Leaver.class);
    builder.state("b");
    assertThat(new Solo(builder.build()).frames(1)).isEqualTo("/b");
  }

  @Test
  void aBoundNameWinsOverABuiltIn() {
    Machine machine =
        MachineFile.parse("states: {a: {enter: stop()}}", "m.yaml")
            .action("stop", agent -> log.add("brake"))
            .build();
    assertThat(new Solo(machine).frames(1)).isEqualTo("/a");
    assertThat(log).containsExactly("brake");
  }

  @Test
  void usesAreHeldToWhatWasBound() {
    MachineBuilder builder =
        MachineFile.parse(
                """
        variables: {x: float}
        states:
          a:
            enter: [move(), move(true), spin(x), ready()]
            behavior: move
            leaveWhen: one() and other()
        """,
                "m.yaml")
            .action("move", agent -> {}, Parameter.FLOAT)
            .batchAction("spin", batch -> {}, Parameter.FLOAT)
            .condition("ready", agent -> true);
    assertThat(builder.check())
        .extracting(Problem::message)
        .zipSatisfy(
            List.of(
                "Write move(float)",
                "a float is expected",
                "must be constants",
                "bound as a condition",
                "bound as an action",
                "'one' is not bound",
                "'other' is not bound"),
            (message, part) -> assertThat(message).contains(part));
    assertThatThrownBy(builder::build).isInstanceOf(MachineException.class);
  }

  @Test
  void aChangedFileIsRebuiltWithAllThatTheBuilderWasTold(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("m.yaml"), "states: {a: {enter: note(1)}}");
    MachineBuilder builder =
        MachineFile.load(file)
            .action("note", agent -> log.add(agent.intArgument(0)), Parameter.INT);
    builder.state("a").onEnter(agent -> log.add("java"));
    Machine old = builder.build();

    Files.writeString(file, "states: {a: {enter: note(2)}}");
    new Solo(Loader.reload(old, file, path -> {}, new Problems())).frames(1);
    assertThat(log).containsExactly(2, "java");

    Files.writeString(file, "states: {a: {enter: nope(2)}}");
    Problems problems = new Problems();
    assertThat(Loader.reload(old, file, path -> {}, problems)).isNull();
    assertThat(problems.list()).singleElement().asString().contains("'nope' is not bound");
  }
}
