package dev.hfsm.chart;

import dev.hfsm.chart.internal.VariableHandle;

/** The handle of a {@code bool} variable. */
public interface BoolVar extends Variable {

  /** Returns one handle for the root's variable of this name and type in every machine. */
  static BoolVar ofAnyMachine(String name) {
    return (BoolVar) VariableHandle.ofAnyMachine(name, VariableType.BOOL);
  }
}
