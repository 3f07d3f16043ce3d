package dev.hfsm.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.WorldConfigurationBuilder;
import com.sun.management.ThreadMXBean;
import dev.hfsm.Snapshot;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.QueuedPush;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotTest {
  private static final String WALKER =
      """
      variables: {friend: entity, n: int, roll: float}
      states:
        a: {transitions: [{to: b, when: after(1)}]}
        b: {enter: "roll = random(0, 1)"}
      """;

  private static Snapshot captured(Play play) {
    Snapshot snapshot = new Snapshot(play.world);
    snapshot.capture();
    return snapshot;
  }

  private static long checksum(Play play) {
    return captured(play).checksum();
  }

  @Test
  void restoringAndReplayingGivesTheSameFutureAndChecksum() {
    Play play = new Play(Play.EVERYTHING);
    int[] entities = play.crowd(100, 1);
    Snapshot snapshot = captured(play);
    List<String> future = play.future(entities, 40);
    long end = checksum(play);
    assertThat(end).isNotEqualTo(snapshot.checksum());

    for (int replay = 0; replay < 2; replay++) {
      assertThat(snapshot.restore()).isZero();
      assertThat(checksum(play)).isEqualTo(snapshot.checksum());
      assertThat(play.future(entities, 40)).containsExactlyElementsOf(future);
      assertThat(checksum(play)).isEqualTo(end);
    }
  }

  @Test
  void theChecksumIsTheSameInEveryJvmAndAsleepOrAwake() {
    for (boolean sleep : new boolean[] {true, false}) {
      Play play = new Play(Play.EVERYTHING, sleep, new WorldConfigurationBuilder());
      play.crowd(50, 2);
      assertThat(checksum(play)).isEqualTo(-8582301661698131017L);
    }
  }

  @Test
  void lookingAtAQueueChangesNoLaterChecksum() {
    Set<Long> sums = new HashSet<>();
    for (boolean look : new boolean[] {true, false}) {
      Play play = new Play("{events: [ping, pong], states: {a: {}}}");
      int entity = play.started();
      play.hfsm.setInterval(entity, 60);
      play.hfsm.send(entity, play.machine.event("ping"), 2);
      if (look) {
        play.hfsm.cancel(entity, play.machine.event("pong"));
      }
      play.tick(0.25f, 1);
      sums.add(checksum(play));
      assertThat(play.hfsm.cancel(entity, play.machine.event("ping"))).isOne();
    }
    assertThat(sums).hasSize(1);
  }

  @Test
  void theChecksumSeesWhichEntityHasAValue() {
    Play play = new Play(WALKER);
    int[] entities = {play.started(), play.started()};
    Snapshot snapshot = captured(play);
    Set<Long> sums = new HashSet<>(Set.of(snapshot.checksum()));
    for (int entity : entities) {
      play.hfsm.set(entity, "n", 1);
      sums.add(checksum(play));
      for (int friend : entities) {
        play.hfsm.set(entity, play.machine.entityVar("friend"), friend);
        sums.add(checksum(play));
      }
      snapshot.restore();
    }
    assertThat(sums).hasSize(7);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void newcomersLoseTheirMachineAndLeaversGetItBackWithoutAHook(boolean delayedRemoval) {
    Play play =
        new Play(
            Play.machine(WALKER),
            true,
            new WorldConfigurationBuilder().alwaysDelayComponentRemoval(delayedRemoval));
    int leaver = play.started();
    int returner = play.started();
    play.hfsm.set(leaver, "n", 7);
    Snapshot snapshot = captured(play);
    play.hfsm.remove(leaver);
    play.hfsm.remove(returner);
    int[] newcomers = IntStream.range(0, 500).map(i -> play.started()).toArray();
    play.hfsm.add(returner, play.machine);
    int stranger = play.world.create();
    play.hfsm.add(stranger, Play.EVERYTHING);
    play.tick(2, 2);
    IntStream.rangeClosed(0, stranger).forEach(play::logged);

    assertThat(snapshot.restore()).isZero();

    assertThat(checksum(play)).as("whatever has grown").isEqualTo(snapshot.checksum());
    play.tick(0.5f, 1);
    assertThat(IntStream.rangeClosed(0, stranger).filter(play.hfsm::has))
        .containsExactly(leaver, returner);
    assertThat(
            IntStream.rangeClosed(0, stranger)
                .filter(play.world.getMapper(MachineComponent.class)::has))
        .containsExactly(leaver, returner);
    assertThat(IntStream.rangeClosed(0, stranger))
        .allMatch(entity -> play.logged(entity).isEmpty());
    assertThat(play.hfsm.valueOf(leaver, "n")).isEqualTo(7);
    play.hfsm.add(newcomers[0], play.machine);
    play.world.delete(leaver);
    play.tick(0.5f, 1);
    assertThat(play.logged(leaver)).startsWith("exit a");
    assertThat(play.hfsm.count(play.machine.state("/"))).isEqualTo(2);
  }

  @Test
  void aDeletedEntityStaysDeletedEvenIfItsIdIsInUseAgain() {
    Play play = new Play(WALKER);
    int victim = play.started();
    int fan = play.started();
    play.hfsm.set(fan, play.machine.entityVar("friend"), victim);
    Snapshot snapshot = captured(play);
    play.world.delete(victim);
    play.tick(0.1f, 1);
    assertThat(play.started()).isEqualTo(victim);

    assertThat(snapshot.restore()).isEqualTo(1);

    assertThat(play.hfsm.has(victim)).isFalse();
    assertThat(play.hfsm.valueOf(fan, "friend")).isEqualTo(EntityVar.NONE);
    assertThat(play.hfsm.count(play.machine.state("a"))).isEqualTo(1);
  }

  @Test
  void aReplayOfBirthsAndDeathsGivesTheSameChecksumUnderOtherIds() {
    Play play = new Play(WALKER);
    EntityVar friend = play.machine.entityVar("friend");
    int victim = play.started();
    int fan = play.started();
    int prop = play.world.create();
    play.hfsm.set(fan, friend, victim);
    play.hfsm.set(victim, friend, prop);
    Snapshot snapshot = captured(play);
    long end = birthAndDeath(play, victim, prop);
    Map<Integer, Integer> revived = new HashMap<>();
    IntStream.range(0, 5).forEach(i -> play.world.create());

    assertThat(
            snapshot.restore(id -> revived.merge(id, play.world.create(), (once, twice) -> null)))
        .isZero();

    assertThat(revived).containsOnlyKeys(victim, prop);
    assertThat(play.hfsm.get(fan, friend)).isEqualTo(revived.get(victim));
    assertThat(play.hfsm.get(revived.get(victim), friend)).isEqualTo(revived.get(prop));
    assertThat(checksum(play)).isEqualTo(snapshot.checksum());
    assertThat(birthAndDeath(play, revived.get(victim), revived.get(prop))).isEqualTo(end);
  }

  /** Returns the checksums from before and after the deaths, combined. */
  private static long birthAndDeath(Play play, int victim, int prop) {
    play.add();
    play.tick(1, 2);
    long before = checksum(play);
    play.world.delete(victim);
    play.world.delete(prop);
    play.tick(1, 1);
    return before * 31 + checksum(play);
  }

  @Test
  void aBadStandInAnEmptySnapshotAndAReplacedMachineAreRefused() {
    Play play = new Play(WALKER);
    int victim = play.started();
    int other = play.started();
    Snapshot snapshot = captured(play);
    play.world.delete(victim);
    play.tick(2, 1);

    assertThatThrownBy(() -> snapshot.restore(id -> other)).hasMessageContaining("cannot stand in");
    assertThatThrownBy(() -> snapshot.restore(id -> 99)).hasMessageContaining("cannot stand in");
    assertThatThrownBy(new Snapshot(play.world)::restore)
        .hasMessageContaining("Call capture first");
    play.hfsm.replace(Play.machine(WALKER));
    assertThatThrownBy(snapshot::restore).hasMessageContaining("has been replaced");
    assertThat(play.hfsm.path(other)).isEqualTo("/b");

    snapshot.capture();
    play.hfsm.goTo(other, "a");
    snapshot.restore();
    assertThat(play.hfsm.path(other)).isEqualTo("/b");
  }

  @Test
  void aQueuedPushIsPendingAgainAfterARestore() {
    Play play = new Play("states: {a: {blocks: c}, b: {}, c: {}}");
    int entity = play.started();
    QueuedPush push = play.hfsm.pushQueued(entity, play.machine.state("c"), null, null);
    Snapshot snapshot = captured(play);
    play.hfsm.goTo(entity, "b");
    assertThat(push.outcome()).isEqualTo(QueuedPush.Outcome.DONE);
    snapshot.restore();
    assertThat(push.outcome()).isEqualTo(QueuedPush.Outcome.PENDING);
  }

  @Test
  void nothingIsAllocatedOnceWarm() {
    Play play = new Play(Play.EVERYTHING);
    int[] entities = play.crowd(100, 3);
    Snapshot snapshot = captured(play);
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // The JVM allocates as it compiles, so the best round counts.
    for (int round = 0; round < 50 && least > 0; round++) {
      play.stir(entities, round, 2);
      play.world.delete(play.add());
      long before = thread.getCurrentThreadAllocatedBytes();
      snapshot.restore();
      snapshot.capture();
      snapshot.checksum();
      least = Math.min(least, thread.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
  }
}
