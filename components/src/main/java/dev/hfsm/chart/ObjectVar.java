package dev.hfsm.chart;

import dev.hfsm.chart.internal.VariableHandle;

/**
 * The handle of an {@code object} variable.
 *
 * @param <T> the class of its values
 */
public interface ObjectVar<T> extends Variable {
  /** Returns the class of its values. */
  Class<T> valueClass();

  /** Returns one handle for the root's variable of this name and type in every machine. */
  static <T> ObjectVar<T> ofAnyMachine(String name, Class<T> valueClass) {
    return new VariableHandle.OfObject<>(VariableHandle.ANY_MACHINE, "/", name, valueClass);
  }
}
