package dev.hfsm.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.SaveException;
import dev.hfsm.fuzz.SaveFuzzer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BadSaveTest {
  private final Play play = new Play(Play.EVERYTHING);
  private final int[] entities = play.crowd(3, 5);
  private final byte[] save = play.saves.save();

  private void assertRefused(ThrowingCallable load, String words) {
    assertThatThrownBy(load).isInstanceOf(SaveException.class).hasMessageContaining(words);
    assertThat(play.saves.save()).isEqualTo(save);
  }

  @Test
  void everyCutIsRefused() {
    for (int length = 0; length < save.length; length++) {
      byte[] cut = Arrays.copyOf(save, length);
      assertRefused(() -> play.saves.load(cut), "cut short");
    }
    assertThat(play.world.create()).as("the next id").isEqualTo(entities.length);
  }

  @Test
  void everyFlippedByteIsRefused() {
    for (int at = 0; at < save.length; at++) {
      byte[] damaged = save.clone();
      damaged[at] ^= (byte) (1 << at % 8);
      assertRefused(() -> play.saves.load(damaged, id -> id), "save");
    }
  }

  @Test
  void aNewerVersionAndOtherBytesAreNamedAsSuch() {
    byte[] newer = save.clone();
    newer[7] = 3;
    assertRefused(() -> play.saves.load(newer), "version 3, which is newer");
    assertRefused(
        () -> play.saves.load("{\"entities\": {}}".getBytes(StandardCharsets.UTF_8)), "not a save");
  }

  @Test
  void aClaimedSizeIsCheckedBeforeAnythingIsAllocated() {
    assertRefused(
        () -> play.saves.load(Resources.seal(new byte[] {0, -1, -1, -1, -1, 7})),
        "number of texts claims more");
    assertRefused(
        () -> play.saves.load(Resources.seal(new byte[] {0, 1, -1, -1, -1, -1, 7})),
        "length of a text claims more");
    assertRefused(
        () -> play.saves.load(Resources.seal(new byte[] {0, 0, -1, -1, -1, -1, 7})),
        "number of objects claims more");
    assertRefused(
        () -> play.saves.load(Resources.seal(new byte[] {0, 0, 1, -1, -1, -1, -1, 7})),
        "length of an object claims more");
  }

  @Test
  void aFullQueueLoadsAndALongerOneIsRefused() {
    Play full = new Play(Play.EVERYTHING);
    int entity = full.started();
    IntStream.range(0, 10_000).forEach(i -> full.hfsm.send(entity, "echo"));
    byte[] body = Resources.body(full.saves.save(entity));
    // The last event takes 15 bytes, and the ends of four lists follow it.
    byte[] longer = Arrays.copyOf(body, body.length + 15);
    System.arraycopy(body, body.length - 19, longer, body.length - 4, 19);

    assertRefused(() -> play.saves.load(Resources.seal(longer)), "a list is longer");
    int twin = full.saves.load(Resources.seal(body)).entity(entity);
    assertThat(full.hfsm.cancel(twin, full.machine.event("echo"))).isEqualTo(10_000);
  }

  @Test
  void aFlawInTheLastEntityLeavesTheFirstAlone() {
    byte[] body = Resources.body(save);
    Play other = new Play(Play.EVERYTHING);
    other.crowd(3, 6);
    byte[] before = other.saves.save();
    assertThatThrownBy(
            () -> other.saves.load(Resources.seal(Arrays.copyOf(body, body.length - 1)), id -> id))
        .isInstanceOf(SaveException.class);
    assertThat(other.saves.save()).isEqualTo(before);
  }

  @Test
  void anUnknownMachineAndABadMappingAreRefused() {
    Play other = new Play("name: everythin\nstates: {a: {}}");
    other.add();
    assertRefused(() -> play.saves.load(other.saves.save()), "no machine 'everythin'");
    assertRefused(() -> play.saves.load(save, id -> entities[0]), "stands for another");
    assertRefused(() -> play.saves.load(save, id -> id + 500), "does not exist");
    assertRefused(() -> play.saves.load(save, entities[0], id -> id), "3 entities, not one");
  }

  @Test
  void noChangeOfOneByteUnderARightChecksumCorruptsTheEngine() {
    byte[] body = Resources.body(play.saves.save(entities[0]));
    Random random = new Random(1);
    for (int at = 0; at < body.length; at++) {
      byte[] changed = body.clone();
      changed[at] = (byte) (random.nextBoolean() ? random.nextInt(32) : changed[at] ^ 1);
      assertThatCode(() -> SaveFuzzer.fuzzerTestOneInput(changed))
          .as("byte %d", at)
          .doesNotThrowAnyException();
    }
  }
}
