package dev.hfsm.chart;

import dev.hfsm.chart.internal.VariableHandle;

/** The handle of a trigger: a flag that one polled pass sees. */
public interface Trigger extends Variable {

  /** Returns one handle for the root's variable of this name and type in every machine. */
  static Trigger ofAnyMachine(String name) {
    return (Trigger) VariableHandle.ofAnyMachine(name, VariableType.TRIGGER);
  }
}
