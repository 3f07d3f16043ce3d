package dev.hfsm.world;

import static dev.hfsm.world.Arena.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.chart.Tag;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TagsTest {
  private static final Tag HOT = new Tag("hot");
  private static final Machine TORCH =
      file("{name: torch, states: {lit: {tags: hot}, out: }}").build();
  private static final Machine ROCK = file("{name: rock, states: {still: }}").build();
  private static final Machine DRAGON =
      file("""
          name: dragon
          states:
            angry:
              type: parallel
              tags: hot
              states: {breath: {tags: [hot, loud]}, tail: {tags: hot}}
            asleep: {}
          """)
          .build();

  private final Arena arena = new Arena(TORCH, ROCK, DRAGON);
  private final Hfsm hfsm = arena.hfsm;
  private final int torch = arena.started(TORCH);
  private final int rock = arena.started(ROCK);
  private final int dragon = arena.started(DRAGON);
  private final int bare = arena.world.create();

  private void assertHot(Integer... entities) {
    List<Integer> visited = new ArrayList<>();
    hfsm.forEach(HOT, visited::add);
    assertThat(visited).containsExactlyInAnyOrder(entities);
    assertThat(hfsm.count(HOT)).isEqualTo(entities.length);
    assertThat(IntStream.range(0, 8).filter(entity -> hfsm.hasTag(entity, HOT)))
        .containsExactlyInAnyOrder(entities);
  }

  @Test
  void aTagIsOneAcrossMachinesAndCountsEachEntityOnce() {
    assertThat(TORCH.tag("hot")).isEqualTo(DRAGON.tag("hot"));
    assertHot(torch, dragon);
  }

  @Test
  void whoHasNoSuchTagOrNoMachineLacksIt() {
    assertThat(List.of(rock, bare)).noneMatch(entity -> hfsm.hasTag(entity, HOT));
    assertThat(hfsm.count(new Tag("unheard"))).isZero();
  }

  @Test
  void pausedExitedStoppedAndNewStatesDoNotCount() {
    arena.add(TORCH);
    hfsm.push(dragon, "asleep");
    assertHot(torch);
    hfsm.pop(dragon);
    hfsm.exitState(torch, TORCH.state("lit"), null);
    hfsm.exitState(dragon, DRAGON.state("breath"), null);
    assertHot(dragon);
    assertThat(hfsm.hasTag(dragon, DRAGON.tag("loud"))).isFalse();
    hfsm.stop(dragon);
    assertHot();
  }

  @ParameterizedTest
  @EnumSource
  void anEntityThatLosesItsMachineLosesItsTags(Ways.Out way) {
    way.remove(arena.world, torch);
    arena.tick();
    assertHot(dragon);
  }

  @Test
  void aWalkSeesNoNewcomerAndNobodyTwiceWhateverTheVisitorDoes() {
    int cold = arena.started(DRAGON);
    hfsm.goTo(cold, "asleep");
    List<Integer> visited = new ArrayList<>();
    hfsm.forEach(
        HOT,
        entity -> {
          visited.add(entity);
          hfsm.goTo(cold, "angry");
          hfsm.remove(entity);
          hfsm.add(entity, entity == torch ? DRAGON : TORCH);
          hfsm.start(entity);
          hfsm.forEach(HOT, inner -> {});
        });
    assertThat(visited).containsExactlyInAnyOrder(torch, dragon);
  }

  @Test
  void tagsFollowARestoreALoadAndAReload() {
    Snapshot snapshot = arena.capture();
    byte[] save = new Saves(arena.world).save();
    hfsm.goTo(torch, "out");
    snapshot.restore();
    assertHot(torch, dragon);
    hfsm.goTo(dragon, "asleep");
    new Saves(arena.world).load(save, id -> id);
    assertHot(torch, dragon);
    hfsm.replace(file("{name: rock, states: {still: {tags: hot}}}").build());
    hfsm.replace(file("{name: torch, states: {lit: }}").build());
    assertHot(rock, dragon);
  }

  @Test
  void hooksSeeTheTagsOfTheirOwnState() {
    List<Boolean> seen = new ArrayList<>();
    Machine ember =
        file("states: {glow: {tags: hot, enter: look(), exit: look()}, ash: {enter: look()}}")
            .action("look", agent -> seen.add(agent.hasTag(HOT)))
            .build();
    hfsm.goTo(arena.started(ember), "ash");
    assertThat(seen).containsExactly(true, true, false);
  }
}
