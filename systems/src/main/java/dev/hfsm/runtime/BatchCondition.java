package dev.hfsm.runtime;

/**
 * A {@link Condition} for many entities at a time: those that are still candidates for the
 * transition. If it throws, the fault is reported, no entity is stopped, and it holds for none.
 */
@FunctionalInterface
public interface BatchCondition {
  /** Calls {@link Batch#accept} for each entity for which the condition holds. */
  void test(Batch batch);
}
