package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A restored, loaded, reloaded or restarted world keeps nothing of a past that it has left. */
class ReplayTest {
  private final List<Integer> order = new ArrayList<>();

  private Machine numbered(String name) {
    return file("{name: %s, variables: {number: int, luck: float}, states: {fly: {update: [note(number), 'luck = random(0, 1)'], exit: note(-number)}}}"
            .formatted(name))
        .action("note", agent -> order.add(agent.intArgument(0)), Parameter.INT)
        .build();
  }

  private static int spawn(Arena arena, Ways.In way, Machine machine, int number) {
    int entity = way.spawn(arena.world, machine);
    arena.hfsm.set(entity, "number", number);
    return entity;
  }

  /** Returns the checksum, and the order of the hooks since the last call. */
  private String outcome(Arena arena) {
    String outcome = arena.capture().checksum() + " " + order;
    order.clear();
    return outcome;
  }

  @ParameterizedTest
  @EnumSource
  void aReplayRepeatsThoughArtemisGivesOtherIds(Ways.Out out) {
    Machine bullet = numbered("bullet");
    for (Ways.In in : Ways.In.values()) {
      Arena arena = new Arena(bullet);
      spawn(arena, in, bullet, 9);
      int spare = arena.world.create();
      arena.tick();
      arena.world.delete(spare);
      arena.tick();
      Snapshot start = arena.capture();
      Set<String> outcomes = new HashSet<>();
      Set<List<Integer>> ids = new HashSet<>();
      for (int run = 0; run < 4; run++) {
        order.clear();
        List<Integer> early = List.of(spawn(arena, in, bullet, 1), spawn(arena, in, bullet, 2));
        arena.tick();
        early.forEach(entity -> out.remove(arena.world, entity));
        arena.tick();
        List<Integer> late = List.of(spawn(arena, in, bullet, 3), spawn(arena, in, bullet, 4));
        arena.tick();
        outcomes.add(outcome(arena));
        ids.add(early);
        start.restore();
        for (int newcomer : List.of(late.get(1), late.get(0))) {
          arena.world.delete(newcomer);
          arena.tick();
        }
        start.restore();
      }
      assertThat(ids).hasSizeGreaterThan(1);
      assertThat(outcomes).as("added by %s", in).hasSize(1);
    }
  }

  @Test
  void aMachineThatJoinedInARolledBackFrameLeavesNoTrace() {
    Machine arrow = numbered("arrow");
    Machine bomb = numbered("bomb");
    Set<String> outcomes = new HashSet<>();
    for (boolean mispredicts : new boolean[] {false, true}) {
      Arena arena = new Arena();
      int first = arena.world.create();
      int second = arena.world.create();
      Snapshot start = arena.capture();
      if (mispredicts) {
        arena.hfsm.add(second, bomb);
        arena.tick();
        start.restore();
        order.clear();
      }
      arena.hfsm.add(first, arrow);
      arena.hfsm.add(second, bomb);
      arena.hfsm.set(second, "number", 1);
      arena.tick();
      outcomes.add(outcome(arena));
    }
    assertThat(outcomes).hasSize(1);
  }

  @Test
  void aLoadedWorldRunsItsHooksInTheOrderOfTheSavedOne() {
    Machine arrow = numbered("arrow");
    Machine bomb = numbered("bomb");
    Arena first = new Arena(arrow, bomb);
    for (int number = 1; number <= 40; number++) {
      int entity = spawn(first, Ways.In.ACCESSOR, number % 3 == 0 ? arrow : bomb, number);
      if (number % 4 == 0) {
        first.world.delete(entity / 2);
        first.tick();
      }
    }
    Arena second = new Arena(arrow, bomb);
    int[] spare = second.add(arrow, 50);
    for (int i = 0; i < spare.length; i++) {
      second.world.delete(spare[i * 7 % spare.length]);
      second.tick();
    }
    new Saves(second.world).load(new Saves(first.world).save());
    List<List<Integer>> orders = new ArrayList<>();
    for (Arena arena : List.of(first, second)) {
      order.clear();
      spawn(arena, Ways.In.ACCESSOR, arrow, 41);
      arena.tick();
      orders.add(List.copyOf(order));
    }
    assertThat(orders.get(1)).hasSize(31).isEqualTo(orders.get(0));
  }

  @ParameterizedTest
  @CsvSource({"transitions, replace", "any, replace", "transitions, load", "any, load"})
  void aRandomWaitThatAnActiveStateGainsSpreadsTheCrowd(String list, String way) {
    String yaml =
        list.equals("any")
            ? "{any: {to: b, when: '%s'}, states: {a: , b: }}"
            : "states: {a: {transitions: {to: b, when: '%s'}}, b: }";
    Machine before = file(yaml.formatted("after(100)")).build();
    Machine after = file(yaml.formatted("after(1, 5)")).build();
    Arena arena = new Arena(before);
    arena.add(before, 400);
    arena.tick();
    if (way.equals("replace")) {
      arena.hfsm.replace(after);
    } else {
      byte[] save = new Saves(arena.world).save();
      arena = new Arena(after);
      new Saves(arena.world).load(save);
    }
    arena.tick(12);
    assertThat(arena.hfsm.count(after.state("b"))).isBetween(150, 250);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{variables: {v#: float}, states: {a: }}",
        "{variables: {kept: float}, states: {a#: }}",
        "{events: e#, states: {a: {enter: 'send(e#, 0, 100)', transitions: {to: a, when: after(100)}}}}",
        "{states: {a: {update: act(), transitions: {to: a, when: ask()}}}}"
      })
  void aReplacedMachineCanBeCollected(String yaml) {
    Arena arena = new Arena(version(yaml, 0));
    Hfsm hfsm = arena.hfsm;
    arena.add(hfsm.machine("m"), 100);
    List<WeakReference<Object>> old = new ArrayList<>();
    for (int number = 1; number <= 20; number++) {
      old.add(new WeakReference<>(hfsm.machine("m").state("/")));
      hfsm.machine("m").variables().forEach(variable -> hfsm.valueOf(0, variable));
      hfsm.replace(version(yaml, number));
      arena.tick();
    }
    System.gc();
    assertThat(old.stream().filter(each -> each.get() != null).count()).isLessThanOrEqualTo(2);
    assertThat(hfsm.count(hfsm.machine("m").state("/"))).isEqualTo(100);
  }

  private static Machine version(String yaml, int number) {
    return file(yaml.replace("#", String.valueOf(number)))
        .action("act", agent -> {})
        .condition("ask", agent -> false)
        .build();
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop", "restart", "remove", "delete", "finish", "fault"})
  void aNewLifeHasNoPreviousState(String end) {
    List<Object> told = new ArrayList<>();
    Machine machine =
        file("states: {egg: {enter: hatch()}, chick: , hen: , gone: {type: exit}, ill: {enter: sicken()}}")
            .action(
                "hatch",
                agent -> {
                  told.add(agent.other());
                  told.add(agent.hfsm().previousState(agent.entity()));
                })
            .action(
                "sicken",
                agent -> {
                  throw new IllegalStateException("ill");
                })
            .build();
    Arena arena = new Arena(machine);
    Hfsm hfsm = arena.hfsm;
    int entity = arena.started(machine);
    hfsm.goTo(entity, "chick");
    hfsm.goTo(entity, "hen");
    arena.tick();
    told.clear();
    switch (end) {
      case "stop" -> hfsm.stop(entity);
      case "finish" -> hfsm.goTo(entity, "gone");
      case "restart" -> hfsm.restart(entity);
      case "fault" -> {
        hfsm.goTo(entity, "ill");
        hfsm.restart(entity);
      }
      case "remove" -> {
        hfsm.remove(entity);
        hfsm.add(entity, machine);
      }
      default -> {
        arena.world.delete(entity);
        arena.tick();
        assertThat(arena.add(machine)).isEqualTo(entity);
      }
    }
    hfsm.start(entity);
    assertThat(told).containsExactly(null, null);
    assertThat(hfsm.previousState(entity)).isNull();
  }
}
