package dev.hfsm.chart;

import dev.hfsm.chart.internal.VariableHandle;

/** The handle of an {@code entity} variable, which turns to {@link #NONE} when that is deleted. */
public interface EntityVar extends Variable {
  /** The value that stands for no entity. */
  int NONE = -1;

  /** Returns one handle for the root's variable of this name and type in every machine. */
  static EntityVar ofAnyMachine(String name) {
    return (EntityVar) VariableHandle.ofAnyMachine(name, VariableType.ENTITY);
  }
}
