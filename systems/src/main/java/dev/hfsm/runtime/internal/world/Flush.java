package dev.hfsm.runtime.internal.world;

import com.artemis.SystemInvocationStrategy;
import com.artemis.World;

/**
 * Has Artemis update its subscriptions, which it lets only a strategy do. This one is never
 * installed.
 */
final class Flush extends SystemInvocationStrategy {
  Flush(World world) {
    setWorld(world);
  }

  @Override
  protected void process() {
    updateEntityStates();
  }
}
