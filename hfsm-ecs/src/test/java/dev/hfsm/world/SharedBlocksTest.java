package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.HfsmPlugin;
import dev.hfsm.Snapshot;
import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Flag;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The game's code runs for a whole block at a time, and cannot tell. */
class SharedBlocksTest {
  private static final String ASKER =
      """
      name: %s
      events: poke
      variables: {armed: bool, heat: float}
      any: {to: hide, when: "is('seen', %d)"}
      states:
        wait:
          transitions:
            - {to: job, when: "armed and is('near', 1) and not is('far', 2)"}
            - {to: job, when: heat > 0.9 or after(6)}
            - {to: job, event: poke}
        job:
          type: sequence
          states:
            walk: {succeedWhen: "is('there', 3)", failWhen: "is('lost', 4)"}
            work: {succeedWhen: "after(1) and is('done', 5)"}
          transitions:
            - {to: wait, when: succeeded() or failed()}
            - {push: hide, when: "is('lost', 4)"}
        hide:
          transitions: {to: wait, when: "is('safe', 6) and is('safe', 6)"}
      """;

  /** An entity beyond the first block. */
  private static final int FAR = 2_100;

  private final List<String> log = new ArrayList<>();
  private int frame;

  @Test
  void anArgumentKeepsTheValueThatItsVariableHadAtTheCall() {
    Machine machine =
        file("{variables: {speed: {type: float, default: 2}}, states: {go: {update: move(speed)}}}")
            .action(
                "move",
                agent -> {
                  agent.set(agent.floatVar("speed"), agent.floatArgument(0) + 1);
                  float before = agent.floatArgument(0);
                  agent.payload();
                  log.add(agent.entity() + ": " + before + " " + agent.floatArgument(0));
                },
                Parameter.FLOAT)
            .build();
    Arena arena = new Arena(machine);
    arena.add(machine, 2);
    arena.hfsm.set(1, "speed", 7f);

    arena.tick(2);

    assertThat(log).containsExactly("0: 2.0 2.0", "1: 7.0 7.0", "0: 3.0 3.0", "1: 8.0 8.0");
  }

  @Test
  void aPaceThatIsSetInTheMiddleOfAStateReachesOnlyItsEntity() {
    Machine machine =
        file("states: {go: {update: move()}}")
            .action("move", agent -> log.add(agent.entity() + ": " + agent.delta()))
            .build();
    Arena arena = new Arena(machine);
    arena.add(machine, 3);
    arena.tick();
    log.clear();

    arena.hfsm.setTimeScale(1, 2);
    arena.tick();

    assertThat(log).containsExactly("0: 0.25", "1: 0.5", "2: 0.25");
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 60})
  void betweenTurnsTheDeltaIsThatOfTheLastTurn(int interval) {
    List<Float> turns = new ArrayList<>();
    Machine machine =
        file("{events: poke, states: {go: {update: move(), handle: {poke: look()}}}}")
            .action("move", agent -> turns.add(agent.delta()))
            .action(
                "look", agent -> assertThat(agent.delta()).isEqualTo(turns.get(turns.size() - 1)))
            .build();
    Arena arena = new Arena(machine);
    arena.add(machine);
    arena.tick();
    arena.hfsm.setInterval(0, interval);

    for (frame = 0; frame < 5 * interval; frame++) {
      arena.world.setDelta(frame / 64f);
      arena.world.process();
      arena.hfsm.raise(0, machine.event("poke"));
    }

    assertThat(turns).hasSize(6);
    assertThat(arena.faults).isEmpty();
  }

  /** Returns, by frame and entity, all that the game was asked, in order. */
  private Map<String, List<String>> questions(boolean sleep, int seed) {
    Map<String, List<String>> asked = new TreeMap<>();
    Machine[] machines =
        IntStream.range(0, 3)
            .mapToObj(
                kind ->
                    file(ASKER.formatted("kind" + kind, 10 + kind))
                        .condition("is", a -> answer(a, asked), Parameter.STRING, Parameter.INT)
                        .build())
            .toArray(Machine[]::new);
    Arena arena = new Arena(new HfsmPlugin(machines).sleep(sleep));
    Random random = new Random(seed);
    IntStream.range(0, 150).forEach(each -> arena.add(machines[random.nextInt(3)]));
    Snapshot snapshot = arena.capture();
    for (frame = 0; frame < 150; frame++) {
      arena.hfsm.set(random.nextInt(150), "armed", random.nextBoolean());
      arena.hfsm.set(random.nextInt(150), "heat", random.nextFloat());
      arena.hfsm.send(random.nextInt(150), machines[0].event("poke"));
      arena.hfsm.setInterval(random.nextInt(20), 1 + random.nextInt(3));
      arena.tick();
      if (frame == 60) {
        snapshot.capture();
      } else if (frame == 90) {
        snapshot.restore();
      }
    }
    assertThat(arena.faults).isNotEmpty();
    asked.put("faults", arena.faults.stream().map(Fault::getMessage).toList());
    return asked;
  }

  /** One entity in three reads more of its agent than the entity. */
  private boolean answer(Agent agent, Map<String, List<String>> asked) {
    int entity = agent.entity();
    String question = agent.stringArgument(0) + agent.intArgument(1);
    String context = entity % 3 == 0 ? " in " + agent.state() + " for " + agent.delta() : "";
    asked.computeIfAbsent(frame + " " + entity, key -> new ArrayList<>()).add(question + context);
    int luck = new Random(Objects.hash(entity, question, frame / 3) * 0x9e3779b9L).nextInt(3000);
    if (luck == 2999) {
      throw new IllegalStateException("unlucky");
    }
    return luck < (question.startsWith("seen") ? 30 : 400);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void anEntityThatSleepsIsAskedTheSameAsOneThatIsAwake(int seed) {
    assertThat(questions(true, seed)).isEqualTo(questions(false, seed));
  }

  /** Returns a world of two machines, mixed by entity, whose states all have one update action. */
  private Arena mixed(int entities, Action action) {
    Machine[] machines =
        IntStream.range(0, 2)
            .mapToObj(
                kind ->
                    file("{name: kind%d, states: {a: {update: act(%<d), states: {b: {update: [act(2), act(3)]}}}}}"
                            .formatted(kind))
                        .action("act", action, Parameter.INT)
                        .build())
            .toArray(Machine[]::new);
    Arena arena = new Arena(machines);
    IntStream.range(0, entities).forEach(entity -> arena.add(machines[entity % 2]));
    return arena;
  }

  private void note(Agent agent) {
    log.add(agent.entity() + ":" + agent.intArgument(0));
  }

  private List<String> callsOf(int entity) {
    return log.stream().filter(line -> line.startsWith(entity + ":")).toList();
  }

  @Test
  void eachEntityGetsItsOwnArgumentsOuterFirst() {
    mixed(200, this::note).tick();

    for (int entity = 0; entity < 200; entity++) {
      assertThat(callsOf(entity))
          .containsExactly(entity + ":" + entity % 2, entity + ":2", entity + ":3");
    }
  }

  enum Silencer {
    DEACTIVATE(Hfsm::deactivate),
    SWITCH_OFF((hfsm, entity) -> hfsm.setFlag(entity, Flag.UPDATE, false)),
    FREEZE((hfsm, entity) -> hfsm.setTimeScale(entity, 0)),
    REMOVE(Hfsm::remove);

    @SuppressWarnings("ImmutableEnumChecker") // They keep no state.
    final ObjIntConsumer<Hfsm> call;

    Silencer(ObjIntConsumer<Hfsm> call) {
      this.call = call;
    }
  }

  @ParameterizedTest
  @EnumSource
  void ofTwoThatSilenceEachOtherOneGetsNoUpdate(Silencer silencer) {
    Action duel =
        agent -> {
          if (agent.intArgument(0) < 2) {
            silencer.call.accept(agent.hfsm(), agent.entity() ^ 1);
          }
          note(agent);
        };
    mixed(200, duel).tick();

    for (int entity = 0; entity < 200; entity += 2) {
      assertThat(List.of(callsOf(entity).size(), callsOf(entity + 1).size()))
          .containsExactlyInAnyOrder(0, 3);
    }
  }

  /** Returns a world of two blocks, whose first entity acts on the last in the coming frame. */
  private Arena actingFarAhead(ObjIntConsumer<Hfsm> call) {
    Arena arena =
        mixed(
            FAR + 1,
            agent -> {
              if (frame > 0 && agent.entity() == 0) {
                call.accept(agent.hfsm(), FAR);
              } else if (frame > 0 && agent.entity() == FAR) {
                log.add("delta " + agent.delta());
              }
            });
    arena.tick(2);
    frame++;
    return arena;
  }

  @ParameterizedTest
  @EnumSource
  void anEntityOfALaterBlockIsSilencedInTheSameFrame(Silencer silencer) {
    actingFarAhead(silencer.call).tick();

    assertThat(log).isEmpty();
  }

  @Test
  void anEntityOfALaterBlockGetsItsNewPaceInTheSameFrame() {
    actingFarAhead((hfsm, entity) -> hfsm.setTimeScale(entity, 2)).tick();

    assertThat(log).containsExactly("delta 0.5", "delta 0.5", "delta 0.5");
  }

  @Test
  void anEntityThatSwitchesItselfOffFinishesTheHookAtHand() {
    Action resign =
        agent -> {
          note(agent);
          if (agent.intArgument(0) == (agent.entity() == 0 ? 0 : 2)) {
            agent.hfsm().setFlag(agent.entity(), Flag.UPDATE, false);
          }
        };
    mixed(2, resign).tick(2);

    assertThat(log).containsExactly("0:0", "1:1", "1:2", "1:3");
  }

  @Test
  void aTimeScaleThatAnotherSetsShowsInTheDeltaOfTheSameFrame() {
    Action slow =
        agent -> {
          if (agent.entity() == 0) {
            agent.hfsm().setTimeScale(5, 0.5f);
          }
          log.add(agent.entity() + ":" + agent.delta());
        };
    mixed(8, slow).tick();

    assertThat(callsOf(5)).containsExactly("5:0.125", "5:0.125", "5:0.125");
    assertThat(callsOf(7)).containsExactly("7:0.25", "7:0.25", "7:0.25");
  }
}
