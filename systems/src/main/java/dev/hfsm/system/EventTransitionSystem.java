package dev.hfsm.system;

import com.artemis.BaseSystem;
import dev.hfsm.runtime.internal.world.Engine;

/** Step 2 of a frame: delivers the queued events that are due. */
public final class EventTransitionSystem extends BaseSystem {
  /** The priority at which the plugin registers it. */
  public static final int PRIORITY = -200;

  /** Makes the system. A game needs this only to place it itself. */
  public EventTransitionSystem() {}

  @Override
  protected void initialize() {
    PhaseOrder.require(world, LifecycleSystem.class, this);
  }

  @Override
  protected void processSystem() {
    Engine.of(world).frame.events();
  }
}
