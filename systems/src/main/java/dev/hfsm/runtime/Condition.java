package dev.hfsm.runtime;

/**
 * The game's code as a condition. It must have no side effects. It is called at most once for each
 * entity, argument list and pass, and an entity does not sleep while its polled pass calls it.
 */
@FunctionalInterface
public interface Condition {
  /** Answers for one entity, on the world's thread unless it is {@link ThreadSafe}. */
  boolean test(Agent agent);
}
