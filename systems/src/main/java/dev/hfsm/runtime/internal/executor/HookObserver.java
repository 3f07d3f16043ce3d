package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.State;

/** Hears of an entry, exit, pause or resume before its hook, where listeners hear after. */
@FunctionalInterface
public interface HookObserver {
  void before(int entity, State state, Hook hook);
}
