package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.Saves;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every call sees the same entities, however and whenever they were added or removed. */
class MembershipTest {
  private static final Machine GUARD =
      file("""
          events: [alarm, key]
          variables: {distance: {type: float, default: 40}, ammo: {type: int, default: 5}, keys: int}
          handle: {key: keys = keys + 1}
          states:
            idle: {transitions: {to: alert, event: alarm}}
            alert: {}
          """)
          .build();

  private final List<String> log = new ArrayList<>();

  private static Stream<Arguments> eachWayOut(String... cases) {
    return Stream.of(Ways.Out.values())
        .flatMap(way -> Stream.of(cases).map(each -> Arguments.of(way, each)));
  }

  static Stream<Arguments> bulkCalls() {
    return Stream.of(Ways.In.values())
        .flatMap(
            way ->
                Stream.of("setAll", "setAllInts", "getAll", "broadcast", "input", "save")
                    .map(call -> Arguments.of(way, call)));
  }

  @ParameterizedTest
  @MethodSource("bulkCalls")
  void aCallForAllReachesAnEntityThatNobodyHasAskedAbout(Ways.In way, String call) {
    Arena arena = new Arena(GUARD);
    Hfsm hfsm = arena.hfsm;
    int entity = way.spawn(arena.world, GUARD);
    switch (call) {
      case "setAll" -> {
        hfsm.setAll(GUARD, GUARD.floatVar("distance"), new float[] {3});
        assertThat(hfsm.valueOf(entity, "distance")).isEqualTo(3f);
      }
      case "setAllInts" -> {
        hfsm.setAll(GUARD, GUARD.intVar("ammo"), new int[] {2});
        assertThat(hfsm.valueOf(entity, "ammo")).isEqualTo(2);
      }
      case "getAll" -> {
        float[] distances = new float[1];
        hfsm.getAll(GUARD, GUARD.floatVar("distance"), distances);
        assertThat(distances).containsExactly(40);
      }
      case "broadcast" -> {
        hfsm.broadcast(GUARD, GUARD.event("alarm"));
        arena.tick();
        assertThat(hfsm.path(entity)).isEqualTo("/alert");
      }
      case "input" -> {
        hfsm.input(GUARD, GUARD.event("key"));
        assertThat(hfsm.valueOf(entity, "keys")).isEqualTo(1);
      }
      default -> {
        Arena other = new Arena(GUARD);
        int twin = new Saves(other.world).load(new Saves(arena.world).save()).entity(entity);
        assertThat(other.hfsm.has(twin)).isTrue();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBroadcastFromAHookReachesWhatThatHookHasSpawned(Ways.In way) {
    Machine spawner =
        file("{name: spawner, states: {a: {enter: spawn()}}}")
            .action(
                "spawn",
                agent -> {
                  way.spawn(agent.world(), GUARD);
                  agent.hfsm().broadcast(GUARD, GUARD.event("alarm"));
                })
            .build();
    Arena arena = new Arena(GUARD, spawner);
    arena.add(spawner);
    arena.tick(3);
    assertThat(arena.faults).isEmpty();
    assertThat(arena.hfsm.count(GUARD.state("alert"))).isOne();
  }

  @ParameterizedTest
  @EnumSource
  void countAndForEachAgreeWithHasBeforeArtemisHasFlushed(Ways.Out way) {
    Arena arena = new Arena(GUARD);
    int[] entities = arena.add(GUARD, 3);
    arena.tick();
    way.remove(arena.world, entities[1]);
    List<Integer> visited = new ArrayList<>();
    int count = arena.hfsm.count(GUARD.state("idle"));
    arena.hfsm.forEach(GUARD.state("idle"), visited::add);
    assertThat(visited)
        .hasSize(count)
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(entities).filter(arena.hfsm::has).boxed().toList());
  }

  static Stream<Arguments> swaps() {
    return Stream.of(Ways.Out.values())
        .flatMap(out -> Stream.of(Ways.In.values()).map(in -> Arguments.of(out, in)));
  }

  @ParameterizedTest
  @MethodSource("swaps")
  void forEachDoesNotSeeANewcomerInThePlaceOfOneThatHasLeft(Ways.Out out, Ways.In in) {
    Arena arena = new Arena(GUARD);
    int[] pair = arena.add(GUARD, 2);
    arena.tick();
    List<Integer> visited = new ArrayList<>();
    arena.hfsm.forEach(
        GUARD.state("idle"),
        entity -> {
          visited.add(entity);
          if (visited.size() == 1) {
            out.remove(arena.world, pair[0] + pair[1] - entity);
            arena.hfsm.start(in.spawn(arena.world, GUARD));
          }
        });
    assertThat(visited).isSubsetOf(pair[0], pair[1]).doesNotHaveDuplicates();
    if (!out.deletes()) {
      assertThat(visited).hasSize(1);
    }
  }

  static Stream<Arguments> hooks() {
    return eachWayOut(
        "enter: duel()",
        "update: duel()",
        "physicsUpdate: duel()",
        "lateUpdate: duel()",
        "handle: {bell: duel()}",
        "labels: {default: duel()}",
        "transitions: {to: a, when: true, do: duel()}",
        "transitions: {to: a, event: bell, do: duel()}");
  }

  @ParameterizedTest
  @MethodSource("hooks")
  void anEntityThatAnotherHasRemovedGetsItsExitHooksAndNoOther(Ways.Out way, String hook) {
    int[] loser = {-1};
    Machine machine =
        file("{events: bell, exit: gone(), states: {a: {%s}}}".formatted(hook))
            .action("gone", agent -> log.add("exit of " + agent.entity()))
            .action(
                "duel",
                agent -> {
                  if (loser[0] < 0) {
                    loser[0] = 1 - agent.entity();
                    way.remove(agent.world(), loser[0]);
                  } else if (agent.entity() == loser[0]) {
                    log.add("a hook of the loser");
                  }
                })
            .build();
    Arena arena = new Arena(machine);
    arena.add(machine, 2);
    arena.hfsm.broadcast(machine, machine.event("bell"));
    arena.tick(2);
    assertThat(arena.faults).isEmpty();
    if (way.deletes()) {
      // Artemis tells of a deletion only when the running system returns.
      assertThat(log).hasSizeLessThanOrEqualTo(2).endsWith("exit of " + loser[0]);
    } else {
      // One that is removed before it has started has nothing to exit.
      assertThat(log)
          .isEqualTo(hook.startsWith("enter") ? List.of() : List.of("exit of " + loser[0]));
    }
  }

  static Stream<Arguments> processes() {
    return eachWayOut("physics", "frame-and-physics");
  }

  @ParameterizedTest
  @MethodSource("processes")
  void aBulletThatRemovesItselfHitsOnceAtAnyFrameRate(Ways.Out way, String process) {
    Machine bullet =
        file("""
            process: %s
            states:
              fly:
                variables: {steps: int}
                physicsUpdate: [steps = steps + 1, hit(steps)]
            """
                .formatted(process))
            .action(
                "hit",
                agent -> {
                  if (agent.intArgument(0) >= 5) {
                    log.add("hit");
                    way.remove(agent.world(), agent.entity());
                  }
                },
                Parameter.INT)
            .build();
    for (float stepsInAFrame : new float[] {0.5f, 1, 2, 4}) {
      log.clear();
      Arena arena = new Arena(bullet);
      arena.add(bullet);
      arena.world.setDelta(Arena.DELTA * stepsInAFrame);
      arena.tick((int) (16 / stepsInAFrame));
      assertThat(arena.faults).isEmpty();
      assertThat(log).as("%s steps in a frame", stepsInAFrame).containsExactly("hit");
    }
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void aVariableForgetsADeletedEntityInTheSameStepAtAnyFrameRate(boolean watcherFirst) {
    Machine bullet =
        file("""
            name: bullet
            process: physics
            states:
              fly: {transitions: {to: hit, when: updates(4)}}
              hit: {update: explode()}
            """)
            .action("explode", agent -> agent.world().delete(agent.entity()))
            .build();
    Machine watcher =
        file("""
            process: physics
            variables: {target: entity, steps: int}
            states:
              track: {update: steps = steps + 1, transitions: {to: done, when: target == none}}
              done: {}
            """)
            .build();
    Set<Object> steps = new HashSet<>();
    for (float stepsInAFrame : new float[] {0.5f, 1, 2, 4}) {
      Arena arena = watcherFirst ? new Arena(watcher, bullet) : new Arena(bullet, watcher);
      int eye = arena.add(watcher);
      arena.hfsm.set(eye, watcher.entityVar("target"), arena.add(bullet));
      arena.world.setDelta(Arena.DELTA * stepsInAFrame);
      arena.tick((int) (16 / stepsInAFrame));
      steps.add(arena.hfsm.valueOf(eye, "steps"));
    }
    assertThat(steps).containsExactly(5);
  }

  public static final class Body extends Component {
    int handle = 9;
  }

  private final class Loot extends BaseEntitySystem {
    Loot() {
      super(Aspect.all(Body.class, MachineComponent.class));
    }

    @Override
    protected void processSystem() {}

    @Override
    protected void removed(int entity) {
      log.add("loot of " + world.getSystem(Hfsm.class).valueOf(entity, "gold"));
    }
  }

  @ParameterizedTest
  @CsvSource({"0, true", "0, false", "-1000, true", "-1000, false"})
  void cleanUpCodeReadsWhatIsBeingDeleted(int priority, boolean fromHook) {
    Machine machine =
        file("{variables: {gold: {type: int, default: 4}, doomed: bool}, states: {alive: {update: perish(doomed), exit: bury(gold)}}}")
            .action(
                "perish",
                agent -> {
                  if (agent.boolArgument(0)) {
                    agent.world().delete(agent.entity());
                  }
                },
                Parameter.BOOL)
            .action(
                "bury",
                agent ->
                    log.add(
                        "body %d with %d"
                            .formatted(
                                agent.world().getMapper(Body.class).get(agent.entity()).handle,
                                agent.intArgument(0))),
                Parameter.INT)
            .build();
    Arena arena =
        new Arena(
            new HfsmPlugin(machine), new WorldConfigurationBuilder().with(priority, new Loot()));
    int entity = arena.add(machine);
    arena.part(entity, Body.class);
    arena.tick();
    if (fromHook) {
      arena.hfsm.set(entity, "doomed", true);
    } else {
      arena.world.delete(entity);
    }
    arena.tick(3);
    assertThat(log).containsExactlyInAnyOrder("body 9 with 4", "loot of 4");
    assertThat(arena.hfsm.has(entity)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void whatAnExitHookSpawnsStartsInTheSameFrameWhetherOrNotAFlushKnewTheLeaver(boolean flushed) {
    int[] heir = {-1};
    Machine machine =
        file("states: {a: {exit: bequeath()}}")
            .action(
                "bequeath",
                agent -> {
                  heir[0] = agent.world().create();
                  agent.world().getMapper(MachineComponent.class).create(heir[0]);
                })
            .build();
    Arena arena = new Arena(machine);
    int leaver = arena.started(machine);
    if (flushed) {
      arena.tick();
    }
    arena.world.getMapper(MachineComponent.class).remove(leaver);
    arena.tick();

    assertThat(arena.hfsm.path(heir[0])).isEqualTo("/a");
  }
}
