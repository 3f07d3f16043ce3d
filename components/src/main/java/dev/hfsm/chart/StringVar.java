package dev.hfsm.chart;

import dev.hfsm.chart.internal.VariableHandle;

/** The handle of a {@code string} variable. */
public interface StringVar extends Variable {

  /** Returns one handle for the root's variable of this name and type in every machine. */
  static StringVar ofAnyMachine(String name) {
    return (StringVar) VariableHandle.ofAnyMachine(name, VariableType.STRING);
  }
}
