package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.State;
import java.util.Set;

/** Hears of a state change before its hook runs, where listeners hear after: for traces. */
@FunctionalInterface
public interface HookObserver {
  /** The hooks that it hears of. */
  Set<Hook> OBSERVED = Set.of(Hook.ENTER, Hook.EXIT, Hook.PAUSE, Hook.RESUME);

  void before(int entity, State state, Hook hook);
}
