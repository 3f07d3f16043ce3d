package dev.hfsm.chart;

/** The type of a variable. */
public enum VariableType {
  /** A flag that is cleared once a polled pass has seen it. */
  TRIGGER,
  /** True or false. */
  BOOL,
  /** A whole number of 32 bits. */
  INT,
  /** A floating-point number of 32 bits. */
  FLOAT,
  /** Text. */
  STRING,
  /** An entity of the same world, or none. */
  ENTITY,
  /** A Java object, or none. */
  OBJECT
}
