package dev.hfsm.saves;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.io.SaveFileFormat;
import com.artemis.managers.WorldSerializationManager;
import com.artemis.utils.IntBag;
import dev.hfsm.Codec;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.Loaded;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.MachineSerializer;
import dev.hfsm.MachineWatcher;
import dev.hfsm.Saves;
import dev.hfsm.Snapshot;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/saving.md. */
class SavingExamplesTest {
  private final Machine guard =
      Play.machine(
          "variables: {target: entity, order: object}\nstates: {idle: {transitions: [{to: patrol, when: after(1)}]}, patrol: {}}");
  private final Play play = new Play(guard);
  private final Play other = new Play(guard);
  private final World world = play.world;
  private final World otherWorld = other.world;
  private final Hfsm hfsm = play.hfsm;
  private final int entity = play.started();

  @TempDir Path folder;

  @Test
  void aWorld() {
    hfsm.goTo(entity, "patrol");

    byte[] save = new Saves(world).save();

    Loaded loaded = new Saves(otherWorld).load(save);
    int twin = loaded.entity(entity);

    assertThat(other.hfsm.path(twin)).isEqualTo("/patrol");
  }

  @Test
  void oneEntity() {
    hfsm.set(entity, guard.entityVar("target"), world.create());

    byte[] save = new Saves(world).save(entity);

    int arrived = otherWorld.create();
    new Saves(otherWorld).load(save, arrived, target -> EntityVar.NONE);

    assertThat(other.hfsm.valueOf(arrived, "target")).isEqualTo(EntityVar.NONE);
  }

  private record Order(String text) {}

  @Test
  void aCodec() {
    Codec orders =
        new Codec() {
          @Override
          public byte[] encode(Object value) {
            return ((Order) value).text().getBytes(StandardCharsets.UTF_8);
          }

          @Override
          public Object decode(byte[] bytes) {
            return new Order(new String(bytes, StandardCharsets.UTF_8));
          }
        };
    Saves saves = new Saves(world, orders);

    hfsm.set(entity, guard.objectVar("order", Order.class), new Order("hold"));
    assertThat(hfsm.valueOf(saves.load(saves.save()).entity(entity), "order"))
        .isEqualTo(new Order("hold"));
  }

  @Test
  void artemisSerializers() {
    WorldSerializationManager manager = new WorldSerializationManager();
    World world =
        new World(
            new WorldConfigurationBuilder().with(manager).with(new HfsmPlugin(guard)).build());
    manager.setSerializer(new MachineSerializer(world));

    Hfsm hfsm = world.getSystem(Hfsm.class);
    IntBag entities = new IntBag();
    entities.add(world.create());
    hfsm.add(entities.get(0), guard);
    hfsm.goTo(entities.get(0), "patrol");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    manager.save(out, new SaveFileFormat(entities));
    manager.load(new ByteArrayInputStream(out.toByteArray()), SaveFileFormat.class);
    assertThat(hfsm.count(guard.state("patrol"))).isEqualTo(2);
  }

  @Test
  void rollback() {
    world.setDelta(2);

    Snapshot snapshot = new Snapshot(world);
    snapshot.capture();
    long checksum = snapshot.checksum();

    world.process();
    snapshot.restore();

    assertThat(hfsm.path(entity)).isEqualTo("/idle");
    world.delete(entity);

    snapshot.restore(deleted -> world.create());

    snapshot.capture();
    assertThat(snapshot.checksum()).isEqualTo(checksum);
  }

  @Test
  void replace() {
    MachineBuilder changed = new MachineBuilder(guard.name(), guard);
    changed.state("sleep");
    changed.state("patrol").to("sleep").after(60);
    List<Dropped> dropped = hfsm.replace(changed.build());

    play.tick(60, 2);
    assertThat(dropped).isEmpty();
    assertThat(hfsm.path(entity)).isEqualTo("/sleep");
  }

  @Test
  void reload() throws IOException {
    Path file = Files.writeString(folder.resolve("guard.yaml"), "states: {idle: {}}");

    Machine guard = MachineFile.load(file).build();
    World world =
        new World(
            new WorldConfigurationBuilder()
                .with(new MachineWatcher())
                .with(new HfsmPlugin(guard))
                .build());

    world.process();
    assertThat(world.getSystem(Hfsm.class).machines()).containsExactly(guard);
    world.dispose();
  }
}
