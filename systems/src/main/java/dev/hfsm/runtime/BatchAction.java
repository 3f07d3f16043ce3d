package dev.hfsm.runtime;

/**
 * An action for many entities at a time. In an update, physics update or late update hook it gets
 * all the entities in the state in one call; anywhere else it gets one. If it throws, the fault is
 * reported and no entity is stopped.
 */
@FunctionalInterface
public interface BatchAction {
  /** Acts for the entities of a batch, on the world's thread. */
  void run(Batch batch);
}
