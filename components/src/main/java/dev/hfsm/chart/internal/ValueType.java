package dev.hfsm.chart.internal;

/** The type of an expression. A trigger reads as a bool. */
public enum ValueType {
  BOOL,
  INT,
  FLOAT,
  STRING,
  ENTITY,
  OBJECT
}
