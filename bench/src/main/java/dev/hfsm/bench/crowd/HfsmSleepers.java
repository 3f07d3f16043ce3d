package dev.hfsm.bench.crowd;

import com.artemis.World;
import dev.hfsm.HfsmPlugin;
import dev.hfsm.MachineBuilder;
import dev.hfsm.bench.world.Worlds;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.Objects;

/** The machine of the load {@code asleep} in this library. There is nothing in it to tune. */
final class HfsmSleepers implements Agents {
  private final World world;
  private final Hfsm hfsm;
  private final FloatVar distance;

  HfsmSleepers(int agents) {
    MachineBuilder sleeper = new MachineBuilder("sleeper");
    distance = sleeper.floatVar("distance", 40);
    sleeper.state("asleep").to("awake").when("distance < 10");
    sleeper.state("awake").to("asleep").after(3600);
    Machine machine = sleeper.build();
    world = Worlds.of(new HfsmPlugin(machine));
    hfsm = world.getSystem(Hfsm.class);
    for (int agent = 0; agent < agents; agent++) {
      int entity = world.create();
      hfsm.add(entity, machine);
      hfsm.start(entity);
    }
  }

  @Override
  public void setDistance(int agent, float value) {
    hfsm.set(agent, distance, value);
  }

  @Override
  public void process() {
    world.process();
  }

  @Override
  public String state(int agent) {
    return Objects.requireNonNull(hfsm.state(agent)).name();
  }
}
