package dev.hfsm.component.internal;

import com.artemis.utils.IntBag;
import dev.hfsm.component.MachineComponent;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Ties handles to the engine, without a public method on the component. */
public final class Handles {
  /** The references of every handle that has none. Artemis's serializers fail on null. */
  public static final IntBag NO_REFERENCES = new IntBag(0);

  private Handles() {}

  public static void wrap(Handle handle, Parcel parcel) {
    handle.state = parcel;
  }

  /** Takes from a handle all that a serializer put there, and returns the parcel. */
  public static @Nullable Parcel unwrap(MachineComponent handle) {
    Parcel parcel = ((Handle) handle).state;
    ((Handle) handle).state = null;
    handle.references = NO_REFERENCES;
    return parcel;
  }

  /** Has a callback told when Artemis takes the handle from its entity. */
  public static void bind(Handle handle, int entity, IntConsumer release) {
    handle.entity = entity;
    handle.release = release;
  }

  /** Marks a handle that has lost its row and that Artemis is about to take back. */
  public static void retire(Handle handle) {
    handle.entity = Handle.RETIRED;
    handle.release = null;
  }

  /** Returns whether a handle still waits for a row. */
  public static boolean isUnbound(Handle handle) {
    return handle.entity == Handle.UNBOUND;
  }
}
