package dev.hfsm.chart;

import dev.hfsm.chart.internal.VariableHandle;

/** The handle of an {@code int} variable. */
public interface IntVar extends Variable {

  /** Returns one handle for the root's variable of this name and type in every machine. */
  static IntVar ofAnyMachine(String name) {
    return (IntVar) VariableHandle.ofAnyMachine(name, VariableType.INT);
  }
}
