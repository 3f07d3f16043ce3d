package dev.hfsm.system;

import com.artemis.BaseSystem;
import dev.hfsm.runtime.internal.world.Engine;

/** Step 3 of a frame: evaluates and takes polled transitions. */
public final class TransitionSystem extends BaseSystem {
  /** The priority at which the plugin registers it. */
  public static final int PRIORITY = -300;

  /** Makes the system. A game needs this only to place it itself. */
  public TransitionSystem() {}

  @Override
  protected void initialize() {
    PhaseOrder.require(world, EventTransitionSystem.class, this);
  }

  @Override
  protected void processSystem() {
    Engine.of(world).frame.transitions();
  }
}
