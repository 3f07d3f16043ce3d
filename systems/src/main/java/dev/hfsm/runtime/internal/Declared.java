package dev.hfsm.runtime.internal;

import dev.hfsm.runtime.Action;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Condition;
import dev.hfsm.runtime.Measure;
import dev.hfsm.runtime.ThreadSafe;

/** The game's code, declared thread-safe. These are records, whose fields the JIT trusts. */
public sealed interface Declared extends ThreadSafe {
  /** Returns the code inside, which may be called in place of this. */
  Object code();

  record SafeCondition(Condition code) implements Declared, Condition {
    @Override
    public boolean test(Agent agent) {
      return code.test(agent);
    }
  }

  record SafeMeasure(Measure code) implements Declared, Measure {
    @Override
    public float measure(Agent agent) {
      return code.measure(agent);
    }
  }

  record SafeAction(Action code) implements Declared, Action {
    @Override
    public void run(Agent agent) {
      code.run(agent);
    }
  }
}
