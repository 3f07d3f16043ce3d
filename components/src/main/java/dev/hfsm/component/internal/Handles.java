package dev.hfsm.component.internal;

import com.artemis.utils.IntBag;
import dev.hfsm.component.MachineComponent;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Ties handles to the engine, without a public method on the component. */
public final class Handles {
  /** The references of every handle that has none. Artemis's serializers fail on null. */
  public static final IntBag NO_REFERENCES = new IntBag(0);

  private static final IntBag TRIPWIRE = new Tripwire();

  private Handles() {}

  /** Readies a handle to be written, with the entities that its variables name. */
  public static void wrap(MachineComponent handle, int[] references) {
    Handle inside = handle;
    inside.state = new MachineSerializerState(inside.entity, "");
    handle.references = references.length == 0 ? NO_REFERENCES : new IntBag(references.length);
    for (int entity : references) {
      handle.references.add(entity);
    }
  }

  /** Takes from a handle all that a serializer put there, and returns the state. */
  public static @Nullable MachineSerializerState unwrap(MachineComponent handle) {
    Handle inside = handle;
    MachineSerializerState state = inside.state;
    inside.state = null;
    handle.references = inside.release == null ? NO_REFERENCES : TRIPWIRE;
    return state;
  }

  /** Marks a handle that has a row, and has a callback told when Artemis takes it back. */
  public static void bind(MachineComponent handle, int entity, IntConsumer release) {
    Handle inside = handle;
    inside.entity = entity;
    inside.release = release;
    handle.references = TRIPWIRE;
  }

  /** Marks a handle that has lost its row and that Artemis is about to take back. */
  public static void retire(MachineComponent handle, @Nullable IntConsumer release) {
    Handle inside = handle;
    inside.entity = Handle.RETIRED;
    inside.release = release;
    handle.references = NO_REFERENCES;
  }

  /** Returns whether a handle still waits for a row. */
  public static boolean isUnbound(Handle handle) {
    return handle.release == null && handle.entity != Handle.RETIRED;
  }

  /** Returns what orders unbound handles as they were given to their entities. */
  public static int turnOf(Handle handle) {
    return handle.entity;
  }
}
