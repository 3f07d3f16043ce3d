package dev.hfsm.system;

import com.artemis.BaseSystem;
import dev.hfsm.runtime.internal.world.Engine;

/** Step 6 of a frame: runs late update hooks, and then throws any fault that no handler took. */
public final class LateUpdateSystem extends BaseSystem {
  /** The priority at which the plugin registers it. */
  public static final int PRIORITY = -600;

  /** Makes the system. A game needs this only to place it itself. */
  public LateUpdateSystem() {}

  @Override
  protected void initialize() {
    PhaseOrder.require(world, UpdateSystem.class, this);
  }

  @Override
  protected void processSystem() {
    Engine.of(world).frame.lateUpdate();
  }
}
