package dev.hfsm.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.EntityId;
import com.artemis.annotations.PrefabData;
import com.artemis.io.JsonArtemisSerializer;
import com.artemis.io.SaveFileFormat;
import com.artemis.link.EntityLinkManager;
import com.artemis.managers.WorldSerializationManager;
import com.artemis.prefab.Prefab;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.files.FileHandle;
import dev.hfsm.MachineSerializer;
import dev.hfsm.SaveException;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.component.MachineComponent;
import dev.hfsm.runtime.Machine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MachineSerializerTest {
  private static final Machine FAN =
      Play.machine("variables: {friend: entity, gear: object}\nstates: {a: {}, b: {}}");
  private static final EntityVar FRIEND = FAN.entityVar("friend");

  @TempDir Path folder;

  public static final class Position extends Component {
    public int x;
  }

  public static final class Owner extends Component {
    @EntityId public int entity = -1;
  }

  @PrefabData("fan.json")
  public static final class FanPrefab extends Prefab {
    FanPrefab(World world, Path folder) {
      super(world, name -> new FileHandle(folder.resolve(name).toFile()));
    }
  }

  private static Play play(Machine machine) {
    WorldSerializationManager manager = new WorldSerializationManager();
    Play play = new Play(machine, true, new WorldConfigurationBuilder().with(manager));
    manager.setSerializer(new MachineSerializer(play.world, Play.TEXT));
    return play;
  }

  private static MachineSerializer serializer(Play play) {
    return play.world.getSystem(WorldSerializationManager.class).getSerializer();
  }

  private static String save(Play play, int... entities) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    save(play, out, entities);
    return out.toString(StandardCharsets.UTF_8);
  }

  private static void save(Play play, ByteArrayOutputStream out, int... entities) {
    IntBag bag = new IntBag();
    Arrays.stream(entities).forEach(bag::add);
    play.world.getSystem(WorldSerializationManager.class).save(out, new SaveFileFormat(bag));
  }

  private static void usePlainSerializer(Play play) {
    play.world
        .getSystem(WorldSerializationManager.class)
        .setSerializer(new JsonArtemisSerializer(play.world));
  }

  private static void assertRefused(Play play, int... entities) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThatThrownBy(() -> save(play, out, entities)).hasMessageContaining("MachineSerializer");
    assertThat(out.size()).isZero();
  }

  private static int[] load(Play play, String json) {
    return ids(
        play.world
            .getSystem(WorldSerializationManager.class)
            .load(
                new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)),
                SaveFileFormat.class));
  }

  private static int[] ids(SaveFileFormat loaded) {
    return Arrays.copyOf(loaded.entities.getData(), loaded.entities.size());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void entitiesGoOnInAnotherWorld(boolean usualSettings) {
    Play first = play(Play.EVERYTHING);
    serializer(first).setUsePrototypes(usualSettings).prettyPrint(!usualSettings);
    int[] entities = first.crowd(40, 1);
    // Artemis saves entities alone, so both worlds stand at the start of a fixed step.
    first.tick(0.05f, 1);
    Play second = play(Play.EVERYTHING);
    IntStream.range(0, 7).forEach(i -> second.world.create());

    int[] loaded = load(second, save(first, entities));

    assertThat(serializer(second).dropped()).isEmpty();
    assertThat(second.future(loaded, 20)).containsExactlyElementsOf(first.future(entities, 20));
  }

  @Test
  void theEntityOfAVariableComesAlongWithItsComponents() {
    Play first = play(FAN);
    int prop = first.world.create();
    first.world.getMapper(Position.class).create(prop).x = 5;
    first.started();
    int middle = first.started();
    int fan = first.started();
    first.hfsm.set(fan, FRIEND, middle);
    first.hfsm.set(middle, FRIEND, prop);
    Play second = play(FAN);
    second.started();

    int[] loaded = load(second, save(first, fan));

    assertThat(loaded).hasSize(3);
    int twin = second.hfsm.get(second.hfsm.get(loaded[2], FRIEND), FRIEND);
    assertThat(second.world.getMapper(Position.class).get(twin).x).isEqualTo(5);
  }

  @Test
  void aPrefabMakesCopiesThatEachNameTheirOwnEntities() throws IOException {
    Play play = play(FAN);
    int idol = play.started();
    int fan = play.started();
    play.hfsm.set(fan, FRIEND, idol);
    play.hfsm.goTo(fan, "b");
    Files.writeString(folder.resolve("fan.json"), save(play, fan));
    FanPrefab prefab = new FanPrefab(play.world, folder);

    for (int[] copy : List.of(ids(prefab.create()), ids(prefab.create()))) {
      play.tick(1, 1);
      assertThat(play.hfsm.path(copy[1])).isEqualTo("/b");
      assertThat(play.hfsm.get(copy[1], FRIEND)).isEqualTo(copy[0]).isNotEqualTo(idol);
      assertThat(play.logged(copy[1])).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPrefabThatOnlyNamesAMachineStartsIt(boolean plain) throws IOException {
    Files.writeString(
        folder.resolve("fan.json"),
        """
        {"componentIdentifiers": {"dev.hfsm.component.MachineComponent": "Machine"},
         "entities": {"0": {"components": {"Machine": {"machine": "m"}}}}}
        """);
    Play play = play(FAN);
    if (plain) {
      usePlainSerializer(play);
    }
    int entity = ids(new FanPrefab(play.world, folder).create())[0];
    play.tick(1, 1);
    assertThat(play.logged(entity)).endsWith("enter a");
  }

  @Test
  void thePlainSerializerRefusesARunningCrowdBeforeItWrites() {
    Play play = play(Play.EVERYTHING);
    Play undisturbed = play(Play.EVERYTHING);
    int[] entities = play.crowd(200, 1);
    int[] twins = undisturbed.crowd(200, 1);
    save(play, entities);
    usePlainSerializer(play);

    assertRefused(play, entities);

    assertThat(play.future(entities, 5)).containsExactlyElementsOf(undisturbed.future(twins, 5));
  }

  @Test
  void thePlainSerializerRefusesAMachineHoweverItCameIntoTheWorldOrTheSave() {
    Play play = play(FAN);
    int loaded = load(play, save(play, play.started()))[0];
    int adopted = play.world.create();
    play.world.getMapper(MachineComponent.class).create(adopted);
    play.tick(1, 1);
    int sword = play.world.create();
    play.world.getMapper(Owner.class).create(sword).entity = adopted;
    usePlainSerializer(play);

    for (int entity : List.of(loaded, adopted, sword, play.add())) {
      assertRefused(play, entity);
    }
  }

  @Test
  void thePlainSerializerSavesWhatHasNoStateToLose() {
    Play play = play(FAN);
    usePlainSerializer(play);
    int retired = play.started();
    assertRefused(play, retired);
    play.hfsm.remove(retired);
    play.world.getMapper(Position.class).create(retired).x = 5;
    play.tick(1, 1);
    int named = play.world.create();
    play.world.getMapper(MachineComponent.class).create(named).machine = "m";

    int[] loaded = load(play, save(play, retired, named));
    play.tick(1, 1);

    assertThat(play.world.getMapper(Position.class).get(loaded[0]).x).isEqualTo(5);
    assertThat(play.hfsm.has(loaded[0])).isFalse();
    assertThat(play.hfsm.path(loaded[1])).isEqualTo("/a");
  }

  @Test
  void thePlainSerializerRefusesAFileWithState() {
    Play play = play(FAN);
    String json = save(play, play.started());
    usePlainSerializer(play);

    assertThatThrownBy(() -> load(play, json)).hasMessageContaining("MachineSerializer");
  }

  @Test
  void theLinkManagerLeavesTheComponentAlone() {
    Play play = new Play(FAN, true, new WorldConfigurationBuilder().with(new EntityLinkManager()));
    int entity = play.started();
    play.tick(1, 2);
    assertThat(play.hfsm.path(entity)).isEqualTo("/a");
  }

  @Test
  void aFailureLeavesTheWorldAndTheSerializerWhole() {
    Play play = play(FAN);
    int entity = play.started();
    String json = save(play, entity);
    play.hfsm.set(entity, FAN.objectVar("gear", Object.class), 5);

    assertThatThrownBy(() -> save(play, entity))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("gear");
    assertThatThrownBy(() -> load(play, json.replace("SEZTTQAAAAI", "SEZTTQAAAAM")))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("newer");

    play.tick(1, 1);
    assertThat(play.hfsm.count(FAN.state("a"))).isEqualTo(1);
    assertThat(play.hfsm.path(load(play, save(play, load(play, json)))[0])).isEqualTo("/a");
  }

  @Test
  void aWholeGameGoesOnWithItsFixedStepsAndTheSeedsOfLaterEntities() {
    Machine dice =
        Play.machine(
            "{variables: {sum: float}, states: {a: {physicsUpdate: 'sum = sum + random(1, 2)'}}}");
    Play first = play(dice);
    first.world.create();
    int[] entities = {first.add(), first.add(), first.add()};
    first.world.delete(entities[1]);
    first.world.setDelta(0.04f);
    first.world.process();
    Play second = play(dice);
    load(second, save(first, entities[0], entities[2]));

    List<Object> sums = new ArrayList<>();
    for (Play play : List.of(first, second)) {
      int newcomer = play.add();
      play.world.setDelta(0.04f);
      play.world.process();
      sums.add(play.hfsm.valueOf(newcomer, "sum"));
    }
    assertThat(sums.get(1)).isEqualTo(sums.get(0)).isNotEqualTo(0f);
  }
}
