package dev.hfsm.runtime.internal.world;

import dev.hfsm.runtime.internal.BoundMachine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a world is built.
 *
 * @param sleep whether a polled pass skips the rows for which nothing has changed
 * @param generateCode whether the game's code gets loop classes of its own
 * @param threads how many may work on a phase, the world's own included
 * @param pool runs the other threads' shares; null has the world make its own
 */
public record Settings(
    List<BoundMachine> machines,
    float physicsStep,
    long seed,
    boolean sleep,
    boolean generateCode,
    int threads,
    java.util.concurrent.@Nullable Executor pool) {
  public static final float DEFAULT_PHYSICS_STEP = 1 / 60f;

  /** Returns whether code is generated unless a plugin says otherwise. */
  public static boolean generatesCodeByDefault() {
    return Boolean.parseBoolean(System.getProperty("hfsm.generateCode", "true"));
  }

  /** Makes those of a world on one thread. */
  public Settings(List<BoundMachine> machines, float physicsStep, long seed, boolean sleep) {
    this(machines, physicsStep, seed, sleep, generatesCodeByDefault(), 1, null);
  }
}
