package dev.hfsm.builder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.hfsm.LabelBuilder;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineException;
import dev.hfsm.StateBuilder;
import dev.hfsm.TransitionBuilder;
import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.State;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BuilderTest {
  private final List<String> log = new ArrayList<>();

  private Action logs(String line) {
    return agent -> log.add(line);
  }

  @Test
  void handlesWorkFromTheMomentOfTheirDeclaration() {
    MachineBuilder guard = new MachineBuilder("guard");
    FloatVar distance = guard.floatVar("distance", 40);
    Event noise = guard.event("noise");

    StateBuilder calm = guard.state("calm");
    calm.to("chase").when("distance < 10");
    calm.state("idle").to("search").on(noise);
    calm.state("search").to("idle").after(4);
    guard.state("chase").onUpdate(agent -> agent.set(distance, agent.get(distance) - 1));
    Machine machine = guard.build();

    Solo solo = new Solo(machine);
    solo.hfsm.send(solo.entity, noise);
    assertThat(solo.frames(1)).isEqualTo("/calm/search");
    solo.hfsm.set(solo.entity, distance, 3f);
    assertThat(solo.frames(1)).isEqualTo("/chase");
    assertThat(solo.hfsm.get(solo.entity, distance)).isEqualTo(2f);
    assertThat(machine.floatVar("distance")).isEqualTo(distance);
  }

  @Test
  void aStateIsOneObjectHoweverOftenItIsAskedFor() {
    MachineBuilder builder = new MachineBuilder("m");
    assertThat(builder.state("café")).isSameAs(builder.state("cafe\u0301"));
    assertThat(builder.build().states()).extracting(State::path).containsExactly("/", "/café");
  }

  @Test
  void everyHookTakesJava() {
    MachineBuilder builder = new MachineBuilder("m").process(ProcessType.FRAME);
    Event ping = builder.event("ping");
    builder
        .state("a")
        .onInit(logs("init"))
        .onEnter(logs("enter"))
        .onExit(logs("exit"))
        .onPause(logs("pause"))
        .onResume(logs("resume"))
        .onUpdate(logs("update"))
        .onPhysicsUpdate(logs("physics"))
        .onLateUpdate(logs("late"))
        .handle(ping, logs("ping"))
        .push("b")
        .on(ping)
        .run(logs("do"));
    builder.state("b");
    Solo solo = new Solo(builder.build());
    solo.frames(1);
    solo.hfsm.raise(solo.entity, ping);
    solo.hfsm.pop(solo.entity);
    solo.hfsm.stop(solo.entity);
    assertThat(log)
        .containsExactly(
            "init", "enter", "physics", "update", "late", "ping", "pause", "do", "resume", "exit");
  }

  @Test
  void textAndJavaRunInTheOrderInWhichTheyWereAdded() {
    MachineBuilder builder = new MachineBuilder("m");
    IntVar n = builder.intVar("n", 1);
    builder
        .state("a")
        .onEnter("n = n + 1")
        .onEnter(agent -> agent.set(n, agent.get(n) * 10))
        .onEnter("n = n + 3");
    Solo solo = new Solo(builder.build());
    solo.frames(1);
    assertThat(solo.hfsm.get(solo.entity, n)).isEqualTo(23);
  }

  @Test
  void aJavaConditionIsAskedOnlyWhenTheEarlierOnesHold() {
    MachineBuilder builder = new MachineBuilder("m");
    builder.state("a").to("b").after(0.5f).when(agent -> log.add("asked"));
    builder.state("b");
    Solo solo = new Solo(builder.build());
    assertThat(solo.frames(2)).isEqualTo("/a");
    assertThat(log).isEmpty();
    assertThat(solo.frames(1)).isEqualTo("/b");
  }

  @Test
  void batchCodeGetsAllEntitiesInOneCall() {
    MachineBuilder builder = new MachineBuilder("m");
    builder
        .state("a")
        .batch(Hook.UPDATE, batch -> log.add("size " + batch.size()))
        .to("b")
        .whenBatch(
            batch ->
                IntStream.range(0, batch.size())
                    .filter(i -> batch.entity(i) == 0)
                    .forEach(batch::accept));
    builder.state("b");
    Machine machine = builder.build();
    Solo solo = new Solo(machine);
    solo.add(machine);
    solo.add(machine);
    assertThat(solo.frames(1)).isEqualTo("/b");
    assertThat(log).containsExactly("size 2");
  }

  @Test
  void aLabelOfJavaSteps() {
    MachineBuilder builder = new MachineBuilder("m");
    BoolVar arrived = builder.boolVar("arrived", false);
    StateBuilder patrol = builder.state("patrol");
    LabelBuilder steps = patrol.label("default");
    steps.run(agent -> log.add("look")).waitFor(0.5f);
    steps.run(agent -> log.add("walk")).waitUntil(agent -> agent.get(arrived));
    steps.run("arrived = false", "label(default)");

    Solo solo = new Solo(builder.build());
    solo.frames(2);
    assertThat(log).containsExactly("look");
    solo.frames(5);
    assertThat(log).containsExactly("look", "walk");
    solo.hfsm.set(solo.entity, arrived, true);
    solo.frames(2);
    assertThat(log).containsExactly("look", "walk", "look");
  }

  @Test
  void weightsAndLeaveWhenTakeJava() {
    MachineBuilder builder = new MachineBuilder("m").select(Selection.BEST);
    builder.state("low").weight("2");
    builder
        .state("high")
        .weight(agent -> 3)
        .leaveWhen(agent -> !log.isEmpty())
        .to("low")
        .when("true");
    Solo solo = new Solo(builder.build());
    assertThat(solo.frames(3)).isEqualTo("/high");
    log.add("done");
    assertThat(solo.frames(1)).isEqualTo("/low");
  }

  @Test
  void aFactoryMakesAnObjectForEachEntity() {
    MachineBuilder builder = new MachineBuilder("m");
    ObjectVar<StringBuilder> diary = builder.state("a").objectVar("diary", StringBuilder.class);
    builder.factory(diary, StringBuilder::new).markTransient(diary);

    builder.state("a").onUpdate(agent -> agent.get(diary).append(agent.entity()));
    Machine machine = builder.build();
    Solo solo = new Solo(machine);
    int other = solo.add(machine);
    solo.frames(2);
    assertThat(solo.hfsm.get(solo.entity, diary)).hasToString("00");
    assertThat(solo.hfsm.get(other, diary)).hasToString("11");
  }

  @Test
  void laterCallsLeaveABuiltMachineAlone() {
    MachineBuilder builder = new MachineBuilder("m");
    TransitionBuilder loop = builder.state("a").to("a").after(1);
    Machine first = builder.build();
    loop.comment("later");
    builder.state("b");
    Machine copy = new MachineBuilder("copy", first).build();
    assertThat(copy.states()).hasSize(2);
    assertThat(copy.state("a").transitions().get(0).comment()).isEmpty();
    assertThat(builder.build().states()).hasSize(3);
  }

  @Test
  void allWrongCallsAreReportedAtOnceWithTheirStates() {
    MachineBuilder builder = new MachineBuilder("guard");
    builder.floatVar("health", 1);
    builder.intVar("health", 1);
    builder.state("idle").to("chsae").when("helth < 1");
    builder.state("chase").onEnter("shout()").to("idle");
    builder.state("chase").to("idle").on(new Event("noise")).every(Float.NaN);
    assertThat(catchThrowableOfType(MachineException.class, builder::build).getMessage())
        .isEqualTo(
            """
        Machine 'guard' has 7 errors:
        error: /: the variable 'health' is declared as float and as int. Rename one of them.
        error: /idle: there is no state 'chsae'. Did you mean 'chase'?
        error: /idle: in 'helth < 1', there is no variable 'helth' here. Did you mean 'health'?
        error: /chase: the transition to 'idle' has neither 'when' nor 'event'. Add one; "always" is 'when: true'.
        error: /chase: 'every' is NaN. Give it a finite number of seconds, 0 or more.
        error: /chase: there is no event 'noise'. Declare it among the machine's 'events'.
        error: /chase: in 'shout()', 'shout' is not bound. Bind it with the builder's action method.""");
  }

  @Test
  void aHandleOfAnotherMachineIsAnError() {
    MachineBuilder builder = new MachineBuilder("m");
    builder.state("a");
    builder.markTransient(new MachineBuilder("other").floatVar("x", 0));
    assertThatThrownBy(builder::build)
        .hasMessageContaining("'x' of machine 'other' is not in this machine");
  }

  @Test
  void checkGivesWarningsWithoutThrowing() {
    MachineBuilder builder = new MachineBuilder("m");
    builder.state("a").onEnter("stop()");
    builder.state("b");
    assertThat(builder.check())
        .singleElement()
        .asString()
        .startsWith("warning: /b: this state is unreachable");
  }

  @Test
  void aTreeFarTooDeepIsRefused() {
    MachineBuilder builder = new MachineBuilder("m");
    StateBuilder state = builder.state("s");
    for (int depth = 0; depth < 5_000; depth++) {
      state = state.state("s");
    }
    assertThatThrownBy(builder::build).hasMessageContaining("limit of 128 levels");
  }
}
