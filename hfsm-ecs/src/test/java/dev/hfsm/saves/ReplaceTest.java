package dev.hfsm.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.QueuedPush;
import dev.hfsm.runtime.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReplaceTest {
  private static List<String> replace(Play play, String yaml) {
    return play.hfsm.replace(Play.machine(yaml)).stream()
        .map(each -> each.kind() + " " + each.name())
        .toList();
  }

  @Test
  void anEqualMachineChangesNothingAndOldHandlesWork() {
    Play kept = new Play(Play.EVERYTHING);
    Play swapped = new Play(Play.EVERYTHING);
    int[] entities = kept.crowd(80, 8);
    swapped.crowd(80, 8);
    Machine equal = MachineFile.parse(Resources.text("everything.yaml"), "e.yaml").build();

    assertThat(swapped.hfsm.replace(equal)).isEmpty();

    assertThat(swapped.hfsm.machineOf(swapped.add())).isSameAs(equal);
    assertThat(swapped.future(entities, 50)).containsExactlyElementsOf(kept.future(entities, 50));
  }

  @Test
  void whatIsGoneExitsWithItsOldHooksAndTheEntryStateFollows() {
    Play play =
        new Play(
            "variables: {n: int}\nstates: {top: {states: {gone: {exit: n = n + 1, states: {inner: {exit: n = 10}}}}}}");
    int entity = play.started();
    play.started();
    play.tick(3, 1);

    List<Dropped> dropped =
        play.hfsm.replace(
            Play.machine(
                "variables: {n: int}\nstates: {top: {initial: b, states: {a: {}, b: {enter: n = n * 2}}}}"));

    assertThat(play.logged(entity)).containsExactly("exit inner", "exit gone", "enter b");
    assertThat(play.hfsm.valueOf(entity, "n")).isEqualTo(22);
    assertThat(play.hfsm.timeIn(entity, play.machine.state("top"))).isEqualTo(3);
    assertThat(dropped)
        .map(Dropped::toString)
        .containsExactly(
            "Machine 'm': dropped state /top/gone/inner (2 entities)",
            "Machine 'm': dropped state /top/gone (2 entities)");
  }

  @Test
  void variablesKeepTheirValuesAndNewDefaultsCountFromTheNextReset() {
    Play play =
        new Play(
            "variables: {old: int, changed: int}\nstates: {a: {init: own = 5, variables: {speed: {type: int, default: 1}, own: int}}}");
    int entity = play.started();
    play.hfsm.set(entity, "changed", 4);

    assertThat(
            replace(
                play,
                "variables: {changed: float, added: {type: int, default: 9}}\nstates: {a: {variables: {speed: {type: int, default: 2}, own: int}}}"))
        .containsExactly("VARIABLE /old", "VARIABLE /changed");

    assertThat(Stream.of("changed", "added", "speed").map(name -> play.hfsm.valueOf(entity, name)))
        .containsExactly(0f, 9, 1);
    play.hfsm.goTo(entity, "a");
    assertThat(Stream.of("speed", "own").map(name -> play.hfsm.valueOf(entity, name)))
        .containsExactly(2, 5);
    assertThatThrownBy(() -> play.hfsm.get(entity, play.machine.intVar("old")))
        .hasMessageContaining("no variable");
  }

  @Test
  void aPausedStateThatIsGoneLeavesItsStackAndSeesItsOwnTimer() {
    List<Float> times = new ArrayList<>();
    MachineBuilder builder = MachineFile.parse("states: {a: {}, b: {}, c: {}}", "m.yaml");
    builder.state("b").onExit(agent -> times.add(agent.timeInState()));
    Play play = new Play(builder.build());
    int entity = play.started();
    play.hfsm.push(entity, "b");
    play.tick(2, 1);
    play.hfsm.push(entity, "c");
    play.tick(5, 1);
    play.logged(entity);

    assertThat(replace(play, "states: {a: {}, c: {}}")).containsExactly("STATE /b");

    assertThat(times).containsExactly(2f);
    assertThat(play.hfsm.timeIn(entity, play.machine.state("c"))).isEqualTo(5);
    play.hfsm.pop(entity);
    assertThat(play.logged(entity)).containsExactly("exit b", "exit c", "resume a");
  }

  @Test
  void anEntryStateThatIsPausedIsEnteredAfreshAsByATransition() {
    Play play = new Play("states: {a: {}, b: {}}");
    int entity = play.started();
    play.hfsm.push(entity, "b");
    play.logged(entity);
    replace(play, "states: {a: {}}");
    assertThat(play.logged(entity)).containsExactly("exit b", "exit a", "enter a");
    assertThat(play.hfsm.pausedStates(entity)).isEmpty();
  }

  @Test
  void aPausedStateEntersWhatItLacksWhenItResumesAndNotIfItIsExited() {
    Play play = new Play("states: {p: {type: parallel, states: {r: {states: {x: {}}}}}, over: {}}");
    int resumed = play.started();
    int stopped = play.started();
    play.hfsm.push(resumed, "over");
    play.hfsm.push(stopped, "over");
    replace(play, "states: {p: {type: parallel, states: {q: {}, r: {states: {y: {}}}}}, over: {}}");
    play.saves.load(play.saves.save(), id -> id);
    play.logged(resumed);
    play.logged(stopped);

    play.hfsm.pop(resumed);
    play.hfsm.goTo(stopped, "p");

    assertThat(play.logged(resumed))
        .containsExactly("exit over", "resume p", "resume r", "enter y", "enter q");
    assertThat(play.logged(stopped)).startsWith("exit over", "exit r", "exit p", "enter p");
  }

  @Test
  void aLeafThatGainsChildrenEntersOneAndAnFsmThatTurnsParallelEntersAll() {
    Play play = new Play("states: {a: {}}");
    int entity = play.started();
    replace(play, "states: {a: {states: {x: {}, y: {}}}}");
    assertThat(play.logged(entity)).containsExactly("enter x");
    replace(play, "states: {a: {type: parallel, states: {x: {}, y: {}}}}");
    assertThat(play.logged(entity)).containsExactly("exit x", "enter x", "enter y");
    replace(play, "states: {a: {initial: y, states: {x: {}, y: {}}}}");
    assertThat(play.logged(entity)).containsExactly("exit y", "exit x", "enter y");
  }

  @Test
  void everyKindOfLossIsReported() {
    Play play =
        new Play(
            """
        events: [e]
        states:
          a: {blocks: b, leaveWhen: after(9), labels: {default: [wait(5)]}, transitions: [{to: b2, when: true}]}
          b: {states: {x: {}, y: {}}}
          b2: {}
        """);
    int entity = play.started();
    play.hfsm.goTo(entity, "b2");
    play.hfsm.goTo(entity, "x");
    play.hfsm.goTo(entity, "a");
    play.hfsm.setEntry(entity, play.machine.state("y"));
    play.hfsm.setAnimation(entity, play.machine.state("y"), new AnimationSettings("wave"));
    play.hfsm.send(entity, play.machine.event("e"), 0, 9, null);
    QueuedPush push = play.hfsm.pushQueued(entity, play.machine.state("b"), null, null);
    play.tick(1, 1);

    assertThat(replace(play, "states: {a: {}}"))
        .containsExactlyInAnyOrder(
            "HISTORY /b/x",
            "DESIGNATION /b/y",
            "LABEL /a/default",
            "EVENT e",
            "PUSH /b",
            "TRANSITION /a to /b2",
            "ANIMATION /b/y");
    assertThat(push.outcome()).isEqualTo(QueuedPush.Outcome.CANCELLED);
  }

  @Test
  void objectsAndTheHandlesOfPushesSurviveWithoutACodec() {
    String variables = "variables: {cache: {type: object, transient: true}}\n";
    Play play = new Play(variables + "states: {a: {blocks: b}, b: {}}");
    int entity = play.started();
    Object cache = new Object();
    play.hfsm.set(entity, play.machine.objectVar("cache", Object.class), cache);
    QueuedPush push = play.hfsm.pushQueued(entity, play.machine.state("b"), null, new Object());

    replace(play, variables + "states: {z: {}, b: {}, a: {blocks: b}}");
    assertThat(push.outcome()).isEqualTo(QueuedPush.Outcome.PENDING);
    replace(play, variables + "states: {a: {}, b: {}}");

    assertThat(push.outcome()).isEqualTo(QueuedPush.Outcome.DONE);
    assertThat(play.hfsm.valueOf(entity, "cache")).isSameAs(cache);
  }

  @Test
  void exitHooksThatThrowOrReachOtherEntitiesHarmNobodyElse() {
    MachineBuilder builder = MachineFile.parse("states: {kept: {}, gone: {}}", "m.yaml");
    builder
        .state("gone")
        .onExit(
            agent -> {
              switch (agent.entity()) {
                case 0 -> throw new IllegalStateException("bad exit");
                case 1 -> agent.hfsm().goTo(2, "gone");
                default -> agent.hfsm().remove(3);
              }
            });
    Play play = new Play(builder.build());
    IntStream.range(0, 4).forEach(i -> play.started());
    play.hfsm.goTo(0, "gone");
    play.hfsm.goTo(1, "gone");

    assertThatThrownBy(() -> replace(play, "states: {kept: {}}"))
        .isInstanceOf(Fault.class)
        .hasRootCauseMessage("bad exit");

    assertThat(play.hfsm.status(0)).isEqualTo(Status.FAULTED);
    assertThat(play.hfsm.path(1)).isEqualTo("/kept");
    assertThat(play.logged(2))
        .containsExactly("exit kept", "enter gone", "exit gone", "enter kept");
    assertThat(play.hfsm.has(3)).isFalse();
  }

  @Test
  void aMachineOfAnotherNameIsRefused() {
    Play play = new Play("states: {a: {}}");
    assertThatThrownBy(() -> replace(play, "name: other\nstates: {a: {}}"))
        .hasMessageContaining("no machine 'other'");
  }
}
