package dev.hfsm.bench.crowd;

import com.artemis.ArtemisPlugin;
import com.artemis.World;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.bench.world.Worlds;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.Trigger;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Function;

/** This library as the README teaches it: writes and {@code move} go one entity at a time. */
public class HfsmGuards implements Guards {
  final Machine machine;
  final Hfsm hfsm;
  final FloatVar distance;
  private final FloatVar health;
  private final Trigger noise;
  private final World world;
  private final float[] moved;

  /** Makes the guards, in a world that may have other plugins. */
  public HfsmGuards(int agents, ArtemisPlugin... others) {
    this(new float[agents], HfsmGuards::machine, others);
  }

  HfsmGuards(float[] moved, Function<float[], Machine> binder, ArtemisPlugin... others) {
    this.moved = moved;
    machine = binder.apply(moved);
    distance = machine.floatVar("distance");
    health = machine.floatVar("health");
    noise = machine.trigger("noise");
    world = Worlds.of(new HfsmPlugin(machine), others);
    hfsm = world.getSystem(Hfsm.class);
    for (int agent = 0; agent < moved.length; agent++) {
      int entity = world.create();
      hfsm.add(entity, machine);
      hfsm.start(entity);
    }
  }

  private static Machine machine(float[] moved) {
    return file()
        .action(
            "move",
            agent -> moved[agent.entity()] += agent.floatArgument(0) * agent.delta(),
            Parameter.FLOAT)
        .build();
  }

  static MachineBuilder file() {
    try (InputStream in = HfsmGuards.class.getResourceAsStream("/machines/guard.yaml")) {
      return MachineFile.load(in, "guard.yaml");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the world, whose entities are numbered like the agents. */
  public final World world() {
    return world;
  }

  @Override
  public final void setDistance(int agent, float value) {
    hfsm.set(agent, distance, value);
  }

  @Override
  public final void hearNoise(int agent) {
    hfsm.trigger(agent, noise);
  }

  @Override
  public final void hurt(int agent, float damage) {
    hfsm.set(agent, health, hfsm.get(agent, health) - damage);
  }

  @Override
  public final void process() {
    world.process();
  }

  @Override
  public final String state(int agent) {
    return Objects.requireNonNull(hfsm.state(agent)).name();
  }

  @Override
  public final Values values(int agent) {
    int ammo = hfsm.get(agent, machine.intVar("ammo"));
    return new Values(hfsm.get(agent, health), hfsm.get(agent, distance), ammo, moved[agent]);
  }
}
