package dev.hfsm.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.Snapshot;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What one entity, or one machine, may and may not change for another. */
class BetweenEntitiesTest {
  private static World world(HfsmPlugin plugin) {
    World world = new World(new WorldConfigurationBuilder().with(plugin).build());
    world.setDelta(0.1f);
    return world;
  }

  private static List<Integer> orderOfHooks(boolean sleep) {
    List<Integer> order = new ArrayList<>();
    Machine machine =
        MachineFile.parse(
                """
                variables: {p: bool, q: bool}
                states:
                  a: {transitions: [{to: b, when: p or q}]}
                  b: {enter: note(), transitions: [{to: c, when: not q}, {to: a, when: after(0.3)}]}
                  c: {enter: note(), exit: note(), transitions: [{to: a, when: not p}]}
                """,
                "order.yaml")
            .action("note", agent -> order.add(agent.entity()))
            .build();
    World world = world(new HfsmPlugin(machine).sleep(sleep));
    Hfsm hfsm = world.getSystem(Hfsm.class);
    IntStream.range(0, 5000).forEach(entity -> hfsm.add(world.create(), machine));
    Random random = new Random(1);
    for (int frame = 0; frame < 30; frame++) {
      for (int write = 0; write < frame * frame; write++) {
        hfsm.set(random.nextInt(5000), random.nextBoolean() ? "p" : "q", random.nextBoolean());
      }
      world.process();
    }
    return order;
  }

  @Test
  void sleepDoesNotChangeTheOrderOfHooks() {
    assertThat(orderOfHooks(true)).hasSizeGreaterThan(1000).isEqualTo(orderOfHooks(false));
  }

  @Test
  void aDesignationBetweenChoosingAndTakingCountsForThatEntityAlone() {
    Machine mob =
        MachineFile.parse(
                "{name: mob, states: {idle: {transitions: [{to: fight, when: true}]}, fight: {states: {melee: {}, ranged: {}}}}}",
                "mob.yaml")
            .build();
    List<String> seen = new ArrayList<>();
    MachineBuilder boss = new MachineBuilder("boss");
    boss.state("calm").to("angry").when("true");
    boss.state("angry")
        .onEnter(
            agent -> {
              seen.add(agent.hfsm().path(1));
              agent.hfsm().setEntry(1, mob.state("ranged"));
            });
    World world = world(new HfsmPlugin(boss.build(), mob));
    Hfsm hfsm = world.getSystem(Hfsm.class);
    hfsm.add(world.create(), hfsm.machine("boss"));
    IntStream.range(0, 3).forEach(entity -> hfsm.add(world.create(), mob));

    world.process();

    assertThat(seen).containsExactly("/idle");
    assertThat(IntStream.rangeClosed(1, 3).mapToObj(hfsm::path))
        .containsExactly("/fight/ranged", "/fight/melee", "/fight/melee");
  }

  @Test
  void aMachineThatJoinedAfterACaptureReplaysAsItRan() {
    List<Integer> order = new ArrayList<>();
    MachineBuilder builder = new MachineBuilder("shot");
    builder.intVar("n", 0);
    builder.state("flying").onEnter(agent -> order.add(agent.entity()));
    Machine shot = builder.build();
    World world = world(new HfsmPlugin());
    Hfsm hfsm = world.getSystem(Hfsm.class);
    IntStream.range(0, 3).forEach(entity -> world.create());
    Snapshot start = new Snapshot(world);
    Snapshot end = new Snapshot(world);
    start.capture();
    Set<Long> checksums = new HashSet<>();
    for (int run = 0; run < 3; run++) {
      world.process();
      for (int entity = 0; entity < 3; entity++) {
        hfsm.add(entity, shot);
        hfsm.set(entity, "n", entity);
      }
      world.process();
      end.capture();
      checksums.add(end.checksum());
      start.restore();
    }
    assertThat(order).containsExactly(0, 1, 2, 0, 1, 2, 0, 1, 2);
    assertThat(checksums).hasSize(1);
  }

  @Test
  void aBatchLeavesOutAnEntityThatAnEarlierActionRemoved() {
    Game game =
        new Game(
            "states: {a: {update: [quit(), list()]}}",
            (builder, log) ->
                builder
                    .action(
                        "quit",
                        agent -> {
                          if (agent.entity() == 1) {
                            agent.hfsm().remove(1);
                          }
                        })
                    .batchAction(
                        "list",
                        batch ->
                            IntStream.range(0, batch.size())
                                .map(batch::entity)
                                .forEach(entity -> log.add(entity + batch.hfsm().path(entity)))));
    IntStream.range(0, 3).forEach(entity -> game.add());
    game.tick(0.1f);
    assertThat(game.logged()).containsExactly("0/a", "2/a");
  }

  @Test
  void anIntervalSetInAFixedStepLetsThatStepFinishWhoeverElseHasOne() {
    Game game =
        new Game(
            "states: {outer: {physicsUpdate: slowDown(), states: {inner: {physicsUpdate: log(inner)}}}}",
            (builder, log) ->
                builder.action("slowDown", agent -> agent.hfsm().setInterval(agent.entity(), 4)));
    int other = game.started();
    game.hfsm.setInterval(other, 2);
    game.hfsm.deactivate(other);
    game.add();
    game.tick(0.25f);
    assertThat(game.logged()).containsExactly("inner");
  }
}
