package dev.hfsm.system;

import com.artemis.BaseSystem;
import dev.hfsm.runtime.internal.world.Engine;

/** Step 5 of a frame: runs labels and update hooks. */
public final class UpdateSystem extends BaseSystem {
  /** The priority at which the plugin registers it. */
  public static final int PRIORITY = -500;

  /** Makes the system. A game needs this only to place it itself. */
  public UpdateSystem() {}

  @Override
  protected void initialize() {
    PhaseOrder.require(world, PhysicsUpdateSystem.class, this);
  }

  @Override
  protected void processSystem() {
    Engine.of(world).frame.update();
  }
}
