package dev.hfsm.world;

import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.Snapshot;
import dev.hfsm.Vocabulary;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A real world in which a frame, and a physics step, last a quarter of a second. */
final class Arena implements AutoCloseable {
  static final float DELTA = 0.25f;

  final World world;
  final Hfsm hfsm;

  /** What the fault handler got. */
  final List<Fault> faults = new ArrayList<>();

  Arena(Machine... machines) {
    this(new HfsmPlugin(machines));
  }

  Arena(HfsmPlugin plugin, BaseSystem... systems) {
    this(plugin, new WorldConfigurationBuilder().with(systems));
  }

  Arena(HfsmPlugin plugin, WorldConfigurationBuilder game) {
    world = new World(game.with(plugin.physicsStep(DELTA)).build());
    world.setDelta(DELTA);
    hfsm = world.getSystem(Hfsm.class);
    hfsm.setFaultHandler(faults::add);
  }

  /** Reads a machine, which is named {@code m} unless it says otherwise. */
  static MachineBuilder file(String yaml) {
    return MachineFile.parse(yaml, "m.yaml");
  }

  /** Starts a vocabulary with a field that any function of the entity gives. */
  static Vocabulary field(String name, IntToDoubleFunction getter) {
    Vocabulary words = new Vocabulary();
    words.on(Hfsm.class).floatField(name, (hfsm, entity) -> getter.applyAsDouble(entity));
    return words;
  }

  int add(Machine machine) {
    int entity = world.create();
    hfsm.add(entity, machine);
    return entity;
  }

  int[] add(Machine machine, int count) {
    return IntStream.range(0, count).map(each -> add(machine)).toArray();
  }

  int started(Machine machine) {
    int entity = add(machine);
    hfsm.start(entity);
    return entity;
  }

  /** Returns an entity's component, which it gets if it has none. */
  <T extends Component> T part(int entity, Class<T> type) {
    return world.getMapper(type).create(entity);
  }

  boolean has(int entity, Class<? extends Component> type) {
    return world.getMapper(type).has(entity);
  }

  void tick() {
    world.process();
  }

  void tick(int frames) {
    for (int frame = 0; frame < frames; frame++) {
      world.process();
    }
  }

  Snapshot capture() {
    Snapshot snapshot = new Snapshot(world);
    snapshot.capture();
    return snapshot;
  }

  @Override
  public void close() {
    world.dispose();
  }
}
