package dev.hfsm.runtime;

import dev.hfsm.runtime.internal.Declared;

/**
 * Marks the game's code as safe to run for different entities on several threads at once. Such code
 * writes only to its own entity, and reads nothing that such code writes for another.
 *
 * <p>A class implements this beside its kind of code. A lambda is passed through a method here.
 */
public interface ThreadSafe {
  /** Returns the same condition, marked. */
  static Condition condition(Condition condition) {
    return new Declared.SafeCondition(condition);
  }

  /** Returns the same measure, marked. */
  static Measure measure(Measure measure) {
    return new Declared.SafeMeasure(measure);
  }

  /** Returns the same action, marked. */
  static Action action(Action action) {
    return new Declared.SafeAction(action);
  }
}
