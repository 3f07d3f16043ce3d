package dev.hfsm.bench.workload;

import com.artemis.World;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.bench.world.Worlds;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.Trigger;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.Objects;

/** A world of this library. */
final class HfsmPopulation implements Population {
  static final Event HIT = new Event("hit");

  private final Machine[] machines;
  private final FloatVar[] values;
  private final Trigger cue;
  private final World world;
  private final Hfsm hfsm;

  HfsmPopulation(MachineBuilder... builders) {
    machines = new Machine[builders.length];
    values = new FloatVar[builders.length];
    cue = builders[0].trigger("cue");
    for (int i = 0; i < builders.length; i++) {
      values[i] = builders[i].floatVar("value", 0);
      machines[i] = builders[i].build();
    }
    world = Worlds.of(new HfsmPlugin(machines));
    hfsm = world.getSystem(Hfsm.class);
  }

  @Override
  public int spawn(int agent) {
    int entity = world.create();
    hfsm.add(entity, machines[agent % machines.length]);
    return entity;
  }

  @Override
  public void delete(int entity) {
    world.delete(entity);
  }

  @Override
  public void set(int entity, float value) {
    // Where there are several machines nobody is deleted, so an entity is numbered like its agent.
    hfsm.set(entity, values[entity % values.length], value);
  }

  @Override
  public void cue(int entity) {
    hfsm.trigger(entity, cue);
  }

  @Override
  public void send(int entity) {
    hfsm.send(entity, HIT);
  }

  @Override
  public void broadcast() {
    hfsm.broadcast(machines[0], HIT);
  }

  @Override
  public void process() {
    world.process();
  }

  @Override
  public int state(int entity) {
    return Objects.requireNonNull(hfsm.state(entity)).index() - 1;
  }
}
