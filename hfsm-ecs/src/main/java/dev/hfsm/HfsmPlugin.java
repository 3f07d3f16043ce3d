package dev.hfsm;

import com.artemis.ArtemisPlugin;
import com.artemis.WorldConfigurationBuilder;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.world.Settings;
import dev.hfsm.runtime.internal.world.Systems;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Registers the accessor and the six systems of a frame in a world.
 *
 * <p>The systems run after a game's own of normal priority; {@link dev.hfsm.system} says how to put
 * one between them. A plugin holds no state of a world, so it can configure several.
 */
public final class HfsmPlugin implements ArtemisPlugin {
  private static final int MOST_THREADS = 256;

  private final List<BoundMachine> machines;
  private float physicsStep = Settings.DEFAULT_PHYSICS_STEP;
  private long seed;
  private boolean sleep = true;
  private boolean generateCode = Settings.generatesCodeByDefault();
  private int threads = 1;
  private @Nullable Executor pool;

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

  /**
   * Sets whether each of the game's conditions and hooks gets a small class of its own, into which
   * the JIT can inline it. That is the default, unless the system property {@code
   * hfsm.generateCode} is {@code false}. Where no class can be defined, plain code takes over.
   * Results are the same either way.
   */
  public HfsmPlugin generateCode(boolean enabled) {
    generateCode = enabled;
    return this;
  }

  /**
   * Lets so many threads, the world's own included, share the polled pass and the update hooks.
   * Expressions, timers and field variables then run on any of them, and the game's code only if it
   * is {@link dev.hfsm.runtime.ThreadSafe}. Results are the same for every number, and a world with
   * fewer than 4,096 entities that have a machine stays on one. The other threads end in {@code
   * World.dispose}.
   */
  public HfsmPlugin threads(int count) {
    if (count < 1 || count > MOST_THREADS) {
      throw new IllegalArgumentException(
          "The number of threads is " + count + ". Give one from 1 to " + MOST_THREADS + ".");
    }
    threads = count;
    pool = null;
    return this;
  }

  /**
   * Does as {@link #threads(int)}, with the game's own executor for all but the world's thread. A
   * frame never waits for a task that has not started, and the executor is never shut down.
   */
  public HfsmPlugin threads(int count, Executor executor) {
    threads(count);
    pool = Objects.requireNonNull(executor, "executor");
    return this;
  }

  @Override
  public void setup(WorldConfigurationBuilder builder) {
    Systems.register(
        builder, new Settings(machines, physicsStep, seed, sleep, generateCode, threads, pool));
  }
}
