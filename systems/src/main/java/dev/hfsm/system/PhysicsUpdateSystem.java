package dev.hfsm.system;

import com.artemis.BaseSystem;
import dev.hfsm.runtime.internal.world.Engine;

/**
 * Step 4 of a frame: runs the physics update hooks once for each fixed step that has come due, and
 * whole frames of the machines whose process is {@code physics}.
 */
public final class PhysicsUpdateSystem extends BaseSystem {
  /** The priority at which the plugin registers it. */
  public static final int PRIORITY = -400;

  /** Makes the system. A game needs this only to place it itself. */
  public PhysicsUpdateSystem() {}

  @Override
  protected void initialize() {
    PhaseOrder.require(world, TransitionSystem.class, this);
  }

  @Override
  protected void processSystem() {
    Engine.of(world).frame.physics(world.getDelta());
  }
}
