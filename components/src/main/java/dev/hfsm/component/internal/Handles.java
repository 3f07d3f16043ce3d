package dev.hfsm.component.internal;

import java.util.function.IntConsumer;

/** Ties handles to the engine, without a public method on the component. */
public final class Handles {
  private Handles() {}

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
