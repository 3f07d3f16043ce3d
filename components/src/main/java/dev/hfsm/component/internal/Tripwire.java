package dev.hfsm.component.internal;

import com.artemis.utils.IntBag;

/**
 * The references of a handle whose state is in a table, where Artemis's own serializers cannot see
 * it. Each of them follows the references of all that it saves before it writes anything, which is
 * the only moment at which it can be stopped and stay usable.
 */
final class Tripwire extends IntBag {
  Tripwire() {
    super(0);
  }

  @Override
  public int size() {
    throw new IllegalStateException(
        "An entity of this save has a state machine, whose state Artemis's plain serializers cannot"
            + " see. Nothing was written. Use new MachineSerializer(world) in place of new"
            + " JsonArtemisSerializer(world); it also reads the files that you have.");
  }
}
