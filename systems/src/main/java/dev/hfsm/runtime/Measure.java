package dev.hfsm.runtime;

/** The game's code as a number in an expression, under the rules of a {@link Condition}. */
@FunctionalInterface
public interface Measure {
  /** Answers for one entity, on the world's thread unless it is {@link ThreadSafe}. */
  float measure(Agent agent);
}
