package dev.hfsm.runtime;

/** The game's code as an action. If it throws, its entity is faulted. */
@FunctionalInterface
public interface Action {
  /** Acts for one entity, on the world's thread unless it is {@link ThreadSafe}. */
  void run(Agent agent);
}
