package dev.hfsm.internal.scenario;

import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.Loaded;
import dev.hfsm.Saves;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.world.Settings;
import dev.hfsm.runtime.internal.world.Systems;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A world that holds the machine alone, with stubs behind all its names. */
final class StubbedGame implements Game, Binding.Stub {
  final BoundMachine machine;

  private final Setup setup;
  private final Tracer tracer;
  private final Stubs stubs = new Stubs();
  private final Map<String, Double> fields = new HashMap<>();
  private final Set<String> components = new HashSet<>();
  private final Others others;
  private World world;

  StubbedGame(BoundMachine checked, Setup setup, Tracer tracer) {
    this.setup = setup;
    this.tracer = tracer;
    machine = new BoundMachine(checked.chart, bindings(checked), checked.factories, checked.source);
    world = newWorld();
    others = new Others(machine, world, setup);
    others.add(setup.others() / 2);
    tracer.entity = world.create();
    world.getSystem(Hfsm.class).add(tracer.entity, machine);
    others.add(setup.others() - setup.others() / 2);
  }

  private Map<String, Binding> bindings(BoundMachine checked) {
    Map<String, Binding> bindings = new HashMap<>();
    checked.bindings.keySet().forEach(key -> bindings.put(key, new Binding.OfStub(this)));
    for (String key : Uses.fields(checked.chart)) {
      String from = Tracer.name(key);
      bindings.put(key, new Binding.OfField((entity, absent) -> field(entity, from, absent)));
    }
    return bindings;
  }

  private World newWorld() {
    WorldConfigurationBuilder builder = new WorldConfigurationBuilder();
    Systems.register(
        builder, new Settings(List.of(machine), setup.physicsStep(), 0, setup.sleep()));
    World fresh = new World(builder.build());
    tracer.follow(fresh);
    // The tracer hears of the entity's own faults, and those of the others are on purpose.
    fresh.getSystem(Hfsm.class).setFaultHandler(fault -> {});
    return fresh;
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public void stir() {
    others.stir();
  }

  @Override
  public void saveAndLoad() {
    byte[] save = new Saves(world).save();
    world = newWorld();
    components.clear();
    int saved = tracer.entity;
    tracer.entity = Tracer.NOBODY;
    // The entity must be known before the load is over, since that gives it its components.
    Loaded loaded =
        new Saves(world)
            .load(
                save,
                id -> {
                  int fresh = world.create();
                  tracer.entity = id == saved ? fresh : tracer.entity;
                  return fresh;
                });
    others.moveTo(world, loaded);
  }

  @Override
  public void act(String name) {
    tracer.note(tracer.entity, "do", name);
  }

  @Override
  public Stubs stubs() {
    return stubs;
  }

  @Override
  public void setField(String from, double value) {
    fields.put(from, value);
  }

  @Override
  public Stream<String> components() {
    return components.stream();
  }

  private double field(int entity, String from, double absent) {
    return entity == tracer.entity
        ? fields.getOrDefault(from, absent)
        : others.field(entity, from, absent);
  }

  @Override
  public void run(int entity, String key, List<Object> arguments) {
    if (entity == tracer.entity) {
      tracer.note(entity, "do", Tracer.name(key));
    } else {
      others.act();
    }
  }

  @Override
  public float answer(int entity, String key, List<Object> arguments) {
    return entity == tracer.entity ? stubs.answer(Tracer.name(key), arguments) : others.answer();
  }

  @Override
  public void startTask(int entity, String key, List<Object> arguments, long ticket) {
    if (entity == tracer.entity) {
      tracer.started(entity, Tracer.name(key), ticket);
    } else {
      others.keep(ticket);
    }
  }

  @Override
  public void cancelTask(int entity, String key, long ticket) {
    tracer.cancelled(entity, Tracer.name(key), ticket);
  }

  @Override
  public void addComponent(int entity, String name) {
    if (entity == tracer.entity) {
      components.add(name);
    }
  }

  @Override
  public void removeComponent(int entity, String name) {
    if (entity == tracer.entity) {
      components.remove(name);
    }
  }
}
