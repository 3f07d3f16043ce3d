package dev.hfsm.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.Animator;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.QueuedPush;
import dev.hfsm.runtime.QueuedPush.Outcome;
import dev.hfsm.runtime.Task;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rules where two features meet, each as its smallest case. */
class CornerCasesTest {
  private final List<String> log = new ArrayList<>();
  private Machine machine;
  private World world;
  private Hfsm hfsm;

  @Test
  void aParallelExitStateDoesNotExitRegionsThatItNeverEntered() {
    int e =
        start(
            parse("states: {a: {}, b: {type: parallel, exit: log(), states: {r: {exit: log()}}}}"));

    hfsm.setExit(e, machine.state("b"));
    hfsm.goTo(e, "b");

    assertThat(log).containsExactly("/b");
  }

  @Test
  void aTransitionThatUnwindsTheStackActsWithItsSourcesTimer() {
    int e =
        start(
            parse(
                "{variables: {late: bool}, states: {a: {}, b: {transitions: [{to: a, when: true, do: late = after(1)}]}}}"));
    hfsm.push(e, "b");

    tick(5);

    assertThat(hfsm.path(e)).isEqualTo("/a");
    assertThat(hfsm.valueOf(e, "late")).isEqualTo(true);
  }

  @Test
  void aTransitionsActionsSeeAManualExitAsItsConditionDid() {
    int e =
        start(
            parse(
                "{variables: {seen: bool}, states: {a: {transitions: [{to: b, when: exited(), do: seen = exited()}]}, b: {}}}"));
    hfsm.exitState(e, null, null);

    tick(1);

    assertThat(hfsm.path(e)).isEqualTo("/b");
    assertThat(hfsm.valueOf(e, "seen")).isEqualTo(true);
  }

  @Test
  void anInitHookSeesATimerOfZero() {
    start(parse("{variables: {late: bool}, states: {a: {init: late = after(1)}}}"));
    tick(5);

    int e = add();
    hfsm.start(e);

    assertThat(hfsm.valueOf(e, "late")).isEqualTo(false);
  }

  @Test
  void aPushQueuedByAnotherEntityComesAfterTheReceiversOwn() {
    int receiver = 1;
    start(
        parse(
                "states: {idle: {}, a: {update: order()}, b: {update: pushQueued(own)}, own: {enter: log()}, told: {enter: log()}}")
            .action(
                "order", agent -> hfsm.pushQueued(receiver, machine.state("told"), null, null)));
    hfsm.goTo(0, "a");
    hfsm.goTo(add(), "b");

    tick(0.1f);

    assertThat(log).containsExactly("/own", "/told");
  }

  @Test
  void aPushQueuedByAnotherEntityCanBeCancelledInTheMailbox() {
    List<Outcome> outcomes = new ArrayList<>();
    int sender =
        start(
            parse("states: {idle: {}, a: {enter: order()}, told: {enter: log()}}")
                .action(
                    "order",
                    agent -> {
                      QueuedPush push = hfsm.pushQueued(1, machine.state("told"), null, null);
                      outcomes.add(push.outcome());
                      push.cancel();
                      outcomes.add(push.outcome());
                    }));
    add();

    hfsm.goTo(sender, "a");

    assertThat(outcomes).containsExactly(Outcome.PENDING, Outcome.CANCELLED);
    assertThat(log).isEmpty();
  }

  @Test
  void anEntityWithAnIntervalIsGivenExactlyTheTimeForWhichItWasActivated() {
    float[] sums = new float[2];
    int e =
        start(
            parse("{update: frame(), physicsUpdate: fixed(), states: {a: {}}}")
                .action("frame", agent -> sums[0] += agent.delta())
                .action("fixed", agent -> sums[1] += agent.delta()));
    hfsm.setSeed(e, 0);
    hfsm.setInterval(e, 4);

    tick(0.25f);
    hfsm.deactivate(e);
    for (int frame = 0; frame < 6; frame++) {
      tick(0.25f);
    }
    hfsm.activate(e);
    tick(0.25f);

    assertThat(sums).containsExactly(0.5f, 0.5f);
  }

  @Test
  void aTransitionThatLosesToAnEarlierChoiceIsNotHeld() {
    int e =
        start(
            parse(
                """
        events: go
        priority: inner-first
        states:
          body:
            type: parallel
            leaveWhen: after(1)
            transitions: [{to: away, event: go}]
            states:
              legs: {states: {stand: {transitions: [{to: run, event: go}]}, run: {}}}
          away: {}
        """));

    hfsm.raise(e, "go");
    tick(2);

    assertThat(hfsm.path(e)).isEqualTo("/body/legs/run");
  }

  @Test
  void anEntityDoesNotSleepThroughTheEndOfAnEveryThatEndedItsAnyList() {
    int e =
        start(
            parse(
                "{any: [{to: a, when: true, every: 1}, {to: b, when: true}], states: {a: {}, b: {}}}"));
    hfsm.setSeed(e, 0);

    tick(1);
    assertThat(hfsm.path(e)).isEqualTo("/a");
    tick(0.25f);

    assertThat(hfsm.path(e)).isEqualTo("/b");
  }

  @Test
  void aChoiceCannotUseEvery() {
    assertThatThrownBy(
            () ->
                parse(
                        "states: {a: {}, c: {type: choice, transitions: [{to: a, when: true, every: 1}]}}")
                    .build())
        .hasMessageContaining("cannot have 'every'");
  }

  @Test
  void aStateIsNotExitedIfTheAnimatorRemovesItsEntityBeforeItsEnterHook() {
    int e =
        start(
            parse("{exit: log(), states: {a: {}, b: {animation: b, enter: log(), exit: log()}}}"));
    hfsm.setAnimator(
        new Animator() {
          @Override
          public void play(int entity, AnimationSettings animation) {
            hfsm.remove(entity);
          }

          @Override
          public boolean isPlaying(int entity, AnimationSettings animation) {
            return false;
          }
        });

    hfsm.goTo(e, "b");

    assertThat(log).containsExactly("/");
  }

  @Test
  void anEntityThatGotItsComponentKeepsItsMachineUntilItsDeletionIsFlushed() {
    start(parse("{variables: {n: int}, states: {a: {}}}"));
    int e = world.create();
    world.edit(e).create(MachineComponent.class);
    world.delete(e);

    assertThat(hfsm.valueOf(e, "n")).isEqualTo(0);
    tick(0);
    assertThat(hfsm.has(e)).isFalse();
  }

  @Test
  void theOrderDoesNotDependOnWhetherAComponentWasFlushedBeforeItWasGivenAgain() {
    assertThat(startsAfterAnExchange(false)).isEqualTo(startsAfterAnExchange(true)).hasSize(2);
  }

  private List<Integer> startsAfterAnExchange(boolean flushed) {
    List<Integer> started = new ArrayList<>();
    int old =
        start(parse("states: {a: {enter: note()}}").action("note", a -> started.add(a.entity())));
    if (flushed) {
      tick(0);
    }
    started.clear();

    world.edit(world.create()).create(MachineComponent.class);
    hfsm.remove(old);
    world.edit(old).create(MachineComponent.class);
    tick(0);
    return started;
  }

  @Test
  void aRaisedEventDoesNotOvertakeOneThatWasDeferredBeforeAReload() {
    String yaml = "{events: e, variables: {x: float}, handle: {e: x = x * 10 + payload()}, ";
    int e = start(parse(yaml + "states: {a: {defer: e}}}"));
    hfsm.raise(e, machine.event("e"), 1);

    hfsm.replace(parse(yaml + "states: {a: {}}}").build());
    hfsm.raise(e, machine.event("e"), 2);
    tick(0);

    assertThat(hfsm.valueOf(e, "x")).isEqualTo(12f);
  }

  @Test
  void aTaskGoesOnWhenAReloadMovesItsStateIntoAUsedFile() {
    Task task = (agent, ticket) -> log.add("start");
    start(parse("states: {a: {task: job(), states: {b: {}}}}").task("job", task));
    byte[] part = "{task: job(), states: {b: {}}}".getBytes(UTF_8);

    hfsm.replace(
        MachineFile.parse(
                "states: {a: {use: part.yaml}}",
                "corner.yaml",
                path -> new ByteArrayInputStream(part))
            .task("job", task)
            .build());
    tick(0);

    assertThat(log).containsExactly("start");
  }

  private MachineBuilder parse(String yaml) {
    return MachineFile.parse(yaml, "corner.yaml")
        .action("log", agent -> log.add(agent.state().path()));
  }

  private int start(MachineBuilder builder) {
    machine = builder.build();
    world =
        new World(
            new WorldConfigurationBuilder()
                .with(new HfsmPlugin(machine).physicsStep(0.25f))
                .build());
    hfsm = world.getSystem(Hfsm.class);
    int entity = add();
    hfsm.start(entity);
    return entity;
  }

  private int add() {
    int entity = world.create();
    hfsm.add(entity, machine);
    return entity;
  }

  private void tick(float delta) {
    world.setDelta(delta);
    world.process();
  }
}
