package dev.hfsm.component.internal;

import com.artemis.PooledComponent;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The part of the component that only the engine sees, through {@link Handles}. */
public abstract class Handle extends PooledComponent {
  static final int RETIRED = -1;

  private static final AtomicInteger TURNS = new AtomicInteger();

  /**
   * Is set only while {@code MachineSerializer} is at work, and has the name that its files show.
   */
  @Nullable MachineSerializerState state;

  /**
   * While it is unbound, a number that orders handles as Artemis hands them out: from its pool, the
   * last to return first, and then new ones. It shares the field to keep the component small.
   */
  transient int entity = nextTurn();

  transient @Nullable IntConsumer release;

  private static int nextTurn() {
    return TURNS.getAndIncrement() & (Integer.MAX_VALUE >>> 1);
  }

  /** A removal that is undone before the next flush reaches no subscription, only this. */
  @Override
  protected void reset() {
    IntConsumer owner = release;
    int lost = entity;
    state = null;
    release = null;
    entity = RETIRED - 1 - nextTurn();
    if (owner != null) {
      owner.accept(lost);
    }
  }
}
