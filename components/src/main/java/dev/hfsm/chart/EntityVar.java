package dev.hfsm.chart;

/** The handle of an {@code entity} variable, which turns to {@link #NONE} when that is deleted. */
public interface EntityVar extends Variable {
  /** The value that stands for no entity. */
  int NONE = -1;
}
