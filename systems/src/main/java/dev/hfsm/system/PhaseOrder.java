package dev.hfsm.system;

import com.artemis.BaseSystem;
import com.artemis.World;

/** Catches a game that places one of the phases itself, and so puts it before an earlier one. */
final class PhaseOrder {
  private PhaseOrder() {}

  static void require(World world, Class<? extends BaseSystem> earlier, BaseSystem later) {
    for (BaseSystem system : world.getSystems()) {
      if (system.getClass() == earlier) {
        return;
      }
      if (system == later) {
        throw new IllegalStateException(
            String.format(
                "%s must run after %s. Place that one too, or give your own systems priorities between the PRIORITY of the two.",
                later.getClass().getSimpleName(), earlier.getSimpleName()));
      }
    }
  }
}
