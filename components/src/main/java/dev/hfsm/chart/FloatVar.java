package dev.hfsm.chart;

import dev.hfsm.chart.internal.VariableHandle;

/** The handle of a {@code float} variable. */
public interface FloatVar extends Variable {

  /** Returns one handle for the root's variable of this name and type in every machine. */
  static FloatVar ofAnyMachine(String name) {
    return (FloatVar) VariableHandle.ofAnyMachine(name, VariableType.FLOAT);
  }
}
