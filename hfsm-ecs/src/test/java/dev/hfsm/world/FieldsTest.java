package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Variables whose only copy is a field of the game's. */
class FieldsTest {
  private static final String VARIABLES =
      """
      events: [hit, ping]
      variables:
        hp: {type: float, default: 10, from: Health.hp}
        lives: {type: int, from: Health.lives}
        shielded: {type: bool, from: Health.shielded}
      """;
  private static final Vocabulary WORDS = new Vocabulary().components(Health.class);
  private static final Machine MORTAL =
      file(VARIABLES
              + """
              states:
                alive: {transitions: [{to: dead, when: hp <= 0}, {to: hurt, event: hit, when: hp < 5}]}
                hurt: {}
                dead: {}
              """)
          .bind(WORDS)
          .build();

  public static final class Health extends Component {
    public float hp = 8;
    public int lives = 16_777_217;
    public boolean shielded = true;
  }

  @Test
  void everyReadGivesThePresentValueOrWithoutTheComponentTheDefault() {
    Arena arena = new Arena(MORTAL);
    Hfsm hfsm = arena.hfsm;
    int entity = arena.started(MORTAL);
    assertThat(hfsm.valueOf(entity, "hp")).isEqualTo(10f);
    Health health = arena.part(entity, Health.class);
    assertThat(hfsm.get(entity, MORTAL.intVar("lives"))).isEqualTo(16_777_217);
    assertThat(hfsm.get(entity, MORTAL.boolVar("shielded"))).isTrue();
    arena.tick();
    health.hp = 3;
    float[] all = new float[1];
    hfsm.getAll(MORTAL, MORTAL.floatVar("hp"), all);
    assertThat(all).containsExactly(3);
    hfsm.raise(entity, "hit");
    assertThat(hfsm.path(entity)).isEqualTo("/hurt");
  }

  @Test
  void nothingButTheGameCanSetOne() {
    Arena arena = new Arena(MORTAL);
    int entity = arena.started(MORTAL);
    assertThatThrownBy(() -> arena.hfsm.set(entity, "hp", 1f)).hasMessageContaining("Health.hp");
    assertThatThrownBy(() -> arena.hfsm.set(entity, "lives", 1)).hasMessageContaining("lives");
    assertThatThrownBy(() -> arena.hfsm.set(entity, "shielded", true))
        .hasMessageContaining("shielded");
    assertThatThrownBy(() -> arena.hfsm.setAll(MORTAL, MORTAL.floatVar("hp"), new float[1]))
        .hasMessageContaining("Health.hp");
  }

  @Test
  void itIsNeitherSavedNorRolledBack() {
    Arena arena = new Arena(MORTAL);
    int entity = arena.add(MORTAL);
    Health health = arena.part(entity, Health.class);
    arena.tick(2);
    Snapshot snapshot = arena.capture();
    byte[] save = new Saves(arena.world).save();
    health.hp = 0;
    assertThat(arena.capture().checksum()).isEqualTo(snapshot.checksum());
    assertThat(new Saves(arena.world).save()).isEqualTo(save);
    for (Runnable back :
        List.<Runnable>of(snapshot::restore, () -> new Saves(arena.world).load(save, id -> id))) {
      arena.tick();
      back.run();
      assertThat(arena.hfsm.path(entity)).isEqualTo("/alive");
      arena.tick();
      assertThat(arena.hfsm.path(entity)).isEqualTo("/dead");
    }
  }

  @Test
  void aSleeperCostsOneReadInAFrameHoweverManyConditionsNameTheField() {
    int[] reads = {0};
    Machine machine =
        file("""
            variables: {hp: {type: float, from: hp}}
            states:
              a: {transitions: [{to: b, when: hp < 1}, {to: b, when: hp < 2 and after(9)}, {to: b, when: hp > 99}]}
              b: {}
            """)
            .bind(Arena.field("hp", entity -> 50 + ++reads[0] % 7))
            .build();
    Arena arena = new Arena(machine);
    arena.add(machine, 100);
    arena.tick(3);
    reads[0] = 0;
    arena.tick(10);
    assertThat(reads[0]).isEqualTo(1000);
  }

  @Test
  void aGetterThatThrowsFaultsOnlyAnEntityWhoseConditionReadsIt() {
    Machine machine =
        file("""
            variables: {hp: {type: float, from: hp}, exposed: bool}
            states: {a: {transitions: {to: b, when: exposed and hp < 1}}, b: }
            """)
            .bind(
                Arena.field(
                    "hp",
                    entity -> {
                      throw new IllegalStateException("bug");
                    }))
            .build();
    Arena arena = new Arena(machine);
    int[] entities = arena.add(machine, 2);
    arena.tick(3);
    assertThat(arena.faults).isEmpty();
    arena.hfsm.set(entities[1], "exposed", true);
    arena.tick(3);
    assertThat(arena.faults).singleElement().matches(fault -> fault.entity() == entities[1]);
    assertThat(arena.hfsm.status(entities[0])).isEqualTo(Status.RUNNING);
  }

  @ParameterizedTest
  @ValueSource(strings = {"frame-and-physics", "physics"})
  void sleepChangesNoResultWhoeverWritesTheFieldsAndWhen(String process) {
    List<String> asleep = brawl(process, true);
    assertThat(asleep).contains("/calm", "/wary", "/down/fall", "/down/rise");
    assertThat(asleep).isEqualTo(brawl(process, false));
  }

  /** Fields change between frames, in handlers and in hooks, and components come and go. */
  private static List<String> brawl(String process, boolean sleep) {
    Machine machine =
        file(VARIABLES
                + """
                process: %s
                handle: {ping: strike()}
                states:
                  calm: {transitions: [{to: down, when: hp <= 2}, {to: wary, when: hp < lives and not shielded}]}
                  wary:
                    enter: strike()
                    leaveWhen: lives != 4
                    transitions: [{to: calm, when: hp == 10}, {to: down, when: after(hp)}]
                  down:
                    type: sequence
                    transitions: {to: calm, when: succeeded() or failed()}
                    states:
                      fall: {succeedWhen: shielded}
                      rise: {physicsUpdate: strike(), succeedWhen: hp * 2 > 9, failWhen: lives == 0}
                """
                    .formatted(process))
            .bind(WORDS)
            .action(
                "strike",
                agent -> {
                  Health other =
                      agent.world().getMapper(Health.class).get((agent.entity() + 1) % 40);
                  if (other != null) {
                    other.hp = (other.hp + 7) % 11;
                  }
                })
            .build();
    Arena arena = new Arena(new HfsmPlugin(machine).sleep(sleep));
    int[] entities = arena.add(machine, 40);
    Random random = new Random(3);
    List<String> paths = new ArrayList<>();
    for (int frame = 0; frame < 150; frame++) {
      for (int entity : entities) {
        switch (random.nextInt(30)) {
          case 0 -> arena.part(entity, Health.class).hp = random.nextInt(11);
          case 1 -> arena.part(entity, Health.class).lives = random.nextInt(9);
          case 2 -> arena.part(entity, Health.class).shielded = random.nextBoolean();
          case 3 -> arena.world.getMapper(Health.class).remove(entity);
          case 4 -> arena.hfsm.send(entity, "ping");
          case 5 -> arena.part(entity, Health.class).hp = Float.NaN;
          default -> {}
        }
      }
      arena.world.setDelta(Arena.DELTA * (1 + frame % 3));
      arena.tick();
      for (int entity : entities) {
        paths.add(arena.hfsm.path(entity));
      }
    }
    assertThat(arena.faults).isEmpty();
    return paths;
  }

  @ParameterizedTest
  @ValueSource(strings = {"reload", "load"})
  void aVariableCanBecomeAFieldAndBack(String way) {
    Machine copying =
        file("{variables: {hp: {type: float, default: 6}}, states: {alive: , dead: }}").build();
    Arena arena = new Arena(copying);
    int entity = arena.started(copying);
    arena.hfsm.set(entity, "hp", 3f);
    arena.tick(3);
    for (Machine next :
        List.of(
            MORTAL,
            file("{variables: {hp: {type: float, default: 6}}, states: {alive: , dead: }}")
                .build())) {
      if (way.equals("reload")) {
        arena.hfsm.replace(next);
      } else {
        byte[] save = new Saves(arena.world).save();
        arena = new Arena(next);
        new Saves(arena.world).load(save);
      }
      arena.part(entity, Health.class).hp = 0;
      arena.tick();
      assertThat(arena.hfsm.path(entity)).isEqualTo("/dead");
    }
    assertThat(arena.hfsm.valueOf(entity, "hp")).isEqualTo(6f);
  }

  @Test
  void anEntityWithFewerFramesSeesAChangeThatCameBetweenThem() {
    Arena arena = new Arena(MORTAL);
    int[] entities = arena.add(MORTAL, 3);
    arena.tick(3);
    arena.hfsm.setInterval(entities[0], 4);
    arena.hfsm.deactivate(entities[1]);
    arena.hfsm.deactivate(entities[2]);
    arena.tick(4);
    for (int entity : entities) {
      arena.part(entity, Health.class).hp = 0;
    }
    arena.tick(4);
    arena.hfsm.step(entities[1], Arena.DELTA);
    arena.hfsm.activate(entities[2]);
    arena.tick();
    assertThat(arena.hfsm.count(MORTAL.state("dead"))).isEqualTo(3);
  }

  @Test
  void aFieldThatAHandlerWritesCountsInThatFramesPass() {
    Machine machine =
        file(VARIABLES
                + "handle: {hit: slay()}\nstates: {alive: {transitions: {to: dead, when: hp <= 0}}, dead: }")
            .bind(WORDS)
            .action(
                "slay",
                agent -> agent.world().getMapper(Health.class).create(1 - agent.entity()).hp = 0)
            .build();
    Arena arena = new Arena(machine);
    arena.add(machine, 2);
    arena.tick(3);
    arena.hfsm.send(1, "hit");
    arena.tick();
    assertThat(arena.hfsm.path(0)).isEqualTo("/dead");
  }

  @Test
  void twoVariablesFromOneFieldEachHaveTheirOwnLimits() {
    Machine machine =
        file("""
            variables: {low: {type: float, from: Health.hp}, high: {type: float, from: Health.hp}}
            states:
              fine: {transitions: [{to: weak, when: low < 2}, {to: strong, when: high > 9}]}
              weak: {}
              strong: {}
            """)
            .bind(WORDS)
            .build();
    Arena arena = new Arena(machine);
    List<Health> healths =
        IntStream.of(arena.add(machine, 3))
            .mapToObj(each -> arena.part(each, Health.class))
            .toList();
    arena.tick(2);
    healths.get(0).hp = 1;
    healths.get(1).hp = 10;
    arena.tick();
    assertThat(IntStream.range(0, 3).mapToObj(arena.hfsm::path))
        .containsExactly("/weak", "/strong", "/fine");
  }

  /** Nearly all seats watch the field, so the others are read with them. */
  @Test
  void inADenseCrowdOnlyThoseWhoWatchAFieldAndGetTheFrameAreMovedByIt() {
    Machine other =
        file("name: other\n"
                + VARIABLES
                + "states: {calm: {transitions: {to: down, when: hp < 3}}, down: {}}")
            .bind(new Vocabulary().components(Health.class))
            .build();
    Arena arena = new Arena(MORTAL, other);
    List<Health> healths =
        IntStream.range(0, 256)
            .mapToObj(each -> arena.part(arena.add(each % 2 == 0 ? MORTAL : other), Health.class))
            .toList();
    arena.tick(2);
    arena.hfsm.remove(10);
    arena.world.delete(12);
    arena.hfsm.deactivate(14);
    arena.world.getMapper(Health.class).remove(16);
    healths.get(254).hp = 2;
    healths.get(255).hp = 2;
    IntStream.of(0, 10, 12, 14, 16).forEach(each -> healths.get(each).hp = 0);
    arena.tick();
    assertThat(IntStream.of(0, 14, 16, 254, 255).mapToObj(arena.hfsm::path))
        .containsExactly("/dead", "/alive", "/alive", "/alive", "/down");
    arena.hfsm.activate(14);
    arena.tick();
    assertThat(arena.hfsm.path(14)).isEqualTo("/dead");
    assertThat(arena.hfsm.count(MORTAL.state("dead"))).isEqualTo(2);
    assertThat(arena.faults).isEmpty();
  }
}
