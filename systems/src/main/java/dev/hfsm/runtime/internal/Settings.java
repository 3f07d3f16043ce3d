package dev.hfsm.runtime.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a world is built.
 *
 * @param sleep whether a polled pass skips the rows for which nothing has changed
 */
public record Settings(
    List<BoundMachine> machines,
    float physicsStep,
    long seed,
    boolean sleep,
    @Nullable HookObserver hookObserver) {
  public static final float DEFAULT_PHYSICS_STEP = 1 / 60f;
}
