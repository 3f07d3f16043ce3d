package dev.hfsm;

import com.artemis.ArtemisPlugin;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.Settings;
import dev.hfsm.runtime.internal.Systems;
import java.util.Arrays;
import java.util.List;

/**
 * Registers the accessor and the six systems of a frame in a world.
 *
 * <p>The systems run after a game's own of normal priority; {@link dev.hfsm.system} says how to put
 * one between them. A plugin holds no state of a world, so it can configure several.
 */
public final class HfsmPlugin implements ArtemisPlugin {
  private final List<BoundMachine> machines;
  private float physicsStep = Settings.DEFAULT_PHYSICS_STEP;
  private long seed;
  private boolean sleep = true;

  /** Makes the plugin for some machines. Others join the world when they are first added. */
  public HfsmPlugin(Machine... machines) {
    this.machines = Arrays.stream(machines).map(BoundMachine.class::cast).toList();
  }

  /** Sets the length of a fixed step in seconds, 1/60 by default. */
  public HfsmPlugin physicsStep(float seconds) {
    if (!(seconds > 0 && Float.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "The physics step is " + seconds + ". Give a finite number of seconds above 0.");
    }
    physicsStep = seconds;
    return this;
  }

  /** Sets the seed from which the entities' random streams come, 0 by default. */
  public HfsmPlugin seed(long worldSeed) {
    seed = worldSeed;
    return this;
  }

  /**
   * Sets whether a polled pass skips the entities for which nothing has changed, as it does by
   * default. Results are the same either way; switch it off to measure what it gains.
   */
  public HfsmPlugin sleep(boolean enabled) {
    sleep = enabled;
    return this;
  }

  @Override
  public void setup(WorldConfigurationBuilder builder) {
    Systems.register(builder, new Settings(machines, physicsStep, seed, sleep, null));
  }
}
