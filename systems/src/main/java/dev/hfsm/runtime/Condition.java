package dev.hfsm.runtime;

/**
 * The game's code as a condition. It must have no side effects. It is called at most once for each
 * entity, argument list and pass, and an entity whose transitions call it never sleeps.
 */
@FunctionalInterface
public interface Condition {
  /** Answers for one entity, on the world's thread. */
  boolean test(Agent agent);
}
