package dev.hfsm.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.ArchetypeBuilder;
import dev.hfsm.Loaded;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.SaveException;
import dev.hfsm.Saves;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest {
  private static final String HOLDER =
      """
      events: [a, b]
      variables: {friend: entity, gear: object, spare: object, name: string, cache: {type: object, transient: true}}
      states: {idle: {}}
      """;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aWorldGoesOnInAnotherWithOtherIdsAndAnotherClock(long seed) {
    Play first = new Play(Play.EVERYTHING);
    int[] entities = first.crowd(60, seed);
    Play second = new Play(Play.EVERYTHING);
    second.crowd(5, 9);
    second.tick(12.345f, 1);

    Loaded loaded = second.saves.load(first.saves.save());

    assertThat(loaded.dropped()).isEmpty();
    assertThat(loaded.entities())
        .containsExactly(Arrays.stream(entities).map(loaded::entity).toArray());
    assertThat(Arrays.stream(loaded.entities()))
        .allSatisfy(entity -> assertThat(second.logged(entity)).isEmpty());
    assertThat(second.future(loaded.entities(), 50))
        .containsExactlyElementsOf(first.future(entities, 50));
  }

  @Test
  void aWorldGoesBackToItsOwnSave() {
    Play play = new Play(Play.EVERYTHING);
    int[] entities = play.crowd(40, 4);
    byte[] save = play.saves.save();
    List<String> future = play.future(entities, 40);
    play.hfsm.remove(entities[3]);

    play.saves.load(save, id -> id);

    assertThat(play.future(entities, 40)).containsExactlyElementsOf(future);
  }

  /** The file holds this same crowd, as version 1 of the format saved it. */
  @Test
  void theSaveOfVersion1StillLoads() {
    Play first = new Play(Play.EVERYTHING);
    int[] entities = first.crowd(40, 1);
    Play second = new Play(Play.EVERYTHING);

    Loaded loaded = second.saves.load(Resources.bytes("version-1.save"));

    assertThat(loaded.dropped()).isEmpty();
    assertThat(second.future(loaded.entities(), 30))
        .containsExactlyElementsOf(first.future(entities, 30));
  }

  @Test
  void oneEntityNamesItselfAgainAndOthersAsTheGameSays() {
    Play play = new Play(HOLDER);
    EntityVar friend = play.machine.entityVar("friend");
    int vain = play.started();
    int fan = play.started();
    play.hfsm.set(vain, friend, vain);
    play.hfsm.set(fan, friend, vain);

    int twin = play.saves.load(play.saves.save(vain)).entity(vain);
    Loaded lonely = play.saves.load(play.saves.save(fan));
    int loyal = play.world.create();
    play.saves.load(play.saves.save(fan), loyal, id -> id);

    assertThat(play.hfsm.get(twin, friend)).isEqualTo(twin).isNotEqualTo(vain);
    assertThat(play.hfsm.get(lonely.entity(fan), friend)).isEqualTo(EntityVar.NONE);
    assertThat(lonely.dropped())
        .containsExactly(new Dropped("m", Dropped.Kind.REFERENCE, "/friend", 1));
    assertThat(play.hfsm.get(loyal, friend)).isEqualTo(vain);
  }

  @Test
  void anEntityThatIsMappedToNoneIsReported() {
    Play play = new Play(HOLDER);
    play.started();
    Loaded loaded = play.saves.load(play.saves.save(), id -> EntityVar.NONE);
    assertThat(loaded.entities()).isEmpty();
    assertThat(loaded.dropped())
        .singleElement()
        .hasToString("Machine 'm': dropped entity (1 entity)");
  }

  @Test
  void anObjectThatIsHeldTwiceIsOneAgainAndATransientOneComesFromItsFactory() {
    MachineBuilder builder = MachineFile.parse(HOLDER, "m.yaml");
    ObjectVar<Object> cache = builder.chart().objectVar("cache", Object.class);
    Play play = new Play(builder.factory(cache, Object::new).build());
    int entity = play.started();
    play.hfsm.set(entity, play.machine.objectVar("gear", String.class), "sword");
    play.hfsm.set(entity, play.machine.objectVar("spare", String.class), "sword");
    play.hfsm.set(entity, "name", "Zoë \ud800 李");

    int twin = play.saves.load(play.saves.save()).entity(entity);

    assertThat(play.hfsm.valueOf(twin, "gear"))
        .isEqualTo("sword")
        .isSameAs(play.hfsm.valueOf(twin, "spare"));
    assertThat(play.hfsm.valueOf(twin, "name")).isEqualTo("Zoë \ud800 李");
    assertThat(play.hfsm.get(twin, cache)).isNotNull().isNotSameAs(play.hfsm.get(entity, cache));
  }

  @Test
  void objectsNeedACodecThatCanHandleThem() {
    Play play = new Play(HOLDER);
    int entity = play.started();
    Saves plain = new Saves(play.world);
    play.hfsm.send(entity, play.machine.event("a"), 0, 1, "hello");

    assertThatThrownBy(plain::save)
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("entity 0", "event 'a'", "Codec");
    assertThatThrownBy(() -> plain.load(play.saves.save()))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("no codec");
    play.hfsm.set(entity, play.machine.objectVar("gear", Object.class), 5);
    assertThatThrownBy(play.saves::save)
        .isInstanceOf(SaveException.class)
        .hasMessageContainingAll("variable 'gear'", "not text");
  }

  @Test
  void aMessageArrivesAfterLoading() {
    List<Object> messages = new ArrayList<>();
    MachineBuilder builder = new MachineBuilder("m");
    Event event = builder.event("a");
    builder.handle(event, agent -> messages.add(agent.message()));
    builder.state("busy").blocks("stun");
    builder.state("idle");
    builder.state("stun").onEnter(agent -> messages.add(agent.message()));
    Play first = new Play(builder.build());
    int entity = first.started();
    first.hfsm.send(entity, event, 0, 0, "letter");
    first.hfsm.pushQueued(entity, first.machine.state("stun"), null, "blow");
    Play second = new Play(first.machine);

    int twin = second.saves.load(first.saves.save()).entity(entity);
    second.tick(0.1f, 1);
    second.hfsm.goTo(twin, "idle");

    assertThat(messages).containsExactly("letter", "blow");
  }

  @Test
  void anEventSentJustAfterLoadingDoesNotOvertakeASavedOneOfTheSameDelay() {
    for (int i = 1; i <= 20; i++) {
      Play first = new Play(HOLDER);
      int entity = first.started();
      first.tick(1000.1f * i, 1);
      first.hfsm.send(entity, first.machine.event("a"), 0, 0.013f * i, null);
      Play second = new Play(first.machine);
      int twin = second.saves.load(first.saves.save()).entity(entity);
      second.hfsm.send(twin, first.machine.event("b"), 0, 0.013f * i, null);
      second.tick(1, 1);
      assertThat(second.logged(twin)).containsExactly("a 0.0", "b 0.0");
    }
  }

  @Test
  void aSaveHasTheEntitiesThatNoFrameHasSeenAndNotTheDeletedOnes() {
    Play play = new Play(HOLDER);
    int deleted = play.started();
    int unseen =
        play.world.create(new ArchetypeBuilder().add(MachineComponent.class).build(play.world));
    play.world.delete(deleted);

    Loaded loaded = new Play(play.machine).saves.load(play.saves.save());

    assertThat(loaded.entities()).containsExactly(loaded.entity(unseen));
  }

  @Test
  void aFaultedEntityStaysSoUntilItIsRestarted() {
    Play play = new Play("events: [e]\nhandle: {e: raise(e)}\nstates: {a: {}}");
    play.hfsm.setFaultHandler(fault -> {});
    int entity = play.started();
    play.hfsm.raise(entity, "e");
    int twin = play.saves.load(play.saves.save()).entity(entity);
    assertThat(play.hfsm.status(twin)).isEqualTo(Status.FAULTED);
    play.hfsm.restart(twin);
    assertThat(play.hfsm.path(twin)).isEqualTo("/a");
  }

  @Test
  void aSaveLoadsIntoAChangedMachineWithoutTheExitsOfWhatIsGone() {
    Play first =
        new Play("variables: {n: int}\nstates: {a: {initial: gone, states: {kept: {}, gone: {}}}}");
    int entity = first.started();
    first.hfsm.set(entity, "n", 3);
    first.tick(2, 1);
    Play second =
        new Play(
            "variables: {m: {type: int, default: 8}, n: int}\nstates: {z: {}, a: {states: {kept: {}}}}");

    Loaded loaded = second.saves.load(first.saves.save());

    int twin = loaded.entity(entity);
    assertThat(second.logged(twin)).containsExactly("enter kept");
    assertThat(second.hfsm.timeIn(twin, second.machine.state("a"))).isCloseTo(2, within(1e-6f));
    assertThat(List.of(second.hfsm.valueOf(twin, "n"), second.hfsm.valueOf(twin, "m")))
        .containsExactly(3, 8);
    assertThat(loaded.dropped())
        .containsExactly(new Dropped("m", Dropped.Kind.STATE, "/a/gone", 1));
  }

  @Test
  void aHookMayNotSave() {
    List<Runnable> inHook = new ArrayList<>();
    MachineBuilder builder = new MachineBuilder("m");
    builder.state("a").onEnter(agent -> inHook.forEach(Runnable::run));
    Play play = new Play(builder.build());
    inHook.add(play.saves::save);
    assertThatThrownBy(play::started).hasStackTraceContaining("save cannot be called from a hook");
  }
}
