package dev.hfsm.runtime;

import dev.hfsm.chart.EntityVar;

/**
 * The arguments of the running call, by position from 0. Reading one costs an array access. Asking
 * for one that the binding did not declare as a {@link Parameter} throws.
 */
public interface Arguments {
  /** Returns a {@link Parameter#FLOAT}. */
  float floatArgument(int position);

  /** Returns a {@link Parameter#INT}. */
  int intArgument(int position);

  /** Returns a {@link Parameter#BOOL}. */
  boolean boolArgument(int position);

  /** Returns a {@link Parameter#STRING}. */
  String stringArgument(int position);

  /** Returns a {@link Parameter#ENTITY}, or {@link EntityVar#NONE}. */
  int entityArgument(int position);
}
