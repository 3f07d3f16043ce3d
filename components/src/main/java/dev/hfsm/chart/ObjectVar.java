package dev.hfsm.chart;

/**
 * The handle of an {@code object} variable.
 *
 * @param <T> the class of its values
 */
public interface ObjectVar<T> extends Variable {
  /** Returns the class of its values. */
  Class<T> valueClass();
}
