package dev.hfsm.component.internal;

import com.artemis.PooledComponent;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The part of the component that only the engine sees, through {@link Handles}. */
public abstract class Handle extends PooledComponent {
  static final int UNBOUND = -1;
  static final int RETIRED = -2;

  /**
   * Is set only while {@code MachineSerializer} is at work, and has the name that its files show.
   */
  @Nullable MachineSerializerState state;

  transient int entity = UNBOUND;
  transient @Nullable IntConsumer release;

  /** A removal that is undone before the next flush reaches no subscription, only this. */
  @Override
  protected void reset() {
    IntConsumer owner = release;
    int lost = entity;
    state = null;
    release = null;
    entity = UNBOUND;
    if (owner != null) {
      owner.accept(lost);
    }
  }
}
