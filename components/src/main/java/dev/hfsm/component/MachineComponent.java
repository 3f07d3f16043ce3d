package dev.hfsm.component;

import com.artemis.annotations.EntityId;
import com.artemis.annotations.LinkPolicy;
import com.artemis.utils.IntBag;
import dev.hfsm.component.internal.Handle;
import dev.hfsm.component.internal.Handles;
import org.jspecify.annotations.Nullable;

/**
 * Gives an entity a machine. Add it in any way that Artemis has: a mapper, an archetype, a
 * transmuter or a prefab. Removing it stops the machine.
 *
 * <p>It is only a handle: states and variables are packed in a table, and read through the {@code
 * Hfsm} accessor.
 */
public final class MachineComponent extends Handle {
  /**
   * The name of the machine; null means the world's only one. It is read once, at the next flush or
   * the first call about the entity. To change the machine, remove the component and add it again.
   */
  public @Nullable String machine;

  /** For Artemis's serializers, which remap ids only in a public field. A game leaves it alone. */
  @EntityId
  @LinkPolicy(LinkPolicy.Policy.SKIP)
  public IntBag references = Handles.NO_REFERENCES;

  /** For Artemis, which pools the component. */
  public MachineComponent() {}

  @Override
  protected void reset() {
    machine = null;
    references = Handles.NO_REFERENCES;
    super.reset();
  }
}
