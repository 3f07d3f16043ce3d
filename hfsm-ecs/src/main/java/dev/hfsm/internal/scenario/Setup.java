package dev.hfsm.internal.scenario;

import dev.hfsm.runtime.internal.world.Settings;

/**
 * The world of a {@link Stage}.
 *
 * @param seed the entity's own
 * @param others how many other entities of the machine get random commands around it
 */
public record Setup(float physicsStep, long seed, int others, boolean sleep) {
  /** The entity alone, with every default. */
  public static final Setup DEFAULT = new Setup(Settings.DEFAULT_PHYSICS_STEP, 0, 0, true);
}
