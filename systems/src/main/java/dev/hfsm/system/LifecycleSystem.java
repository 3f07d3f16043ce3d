package dev.hfsm.system;

import com.artemis.BaseSystem;
import dev.hfsm.runtime.internal.world.Engine;

/** Step 1 of a frame: advances the clocks, applies the answers to tasks and starts new entities. */
public final class LifecycleSystem extends BaseSystem {
  /** The priority at which the plugin registers it. */
  public static final int PRIORITY = -100;

  /** Makes the system. A game needs this only to place it itself. */
  public LifecycleSystem() {}

  @Override
  protected void processSystem() {
    Engine.of(world).frame.lifecycle(world.getDelta());
  }
}
