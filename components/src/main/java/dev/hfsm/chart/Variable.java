package dev.hfsm.chart;

/** The handle of a variable. Handles of the same machine name, state and name are equal. */
public interface Variable {
  /** Returns the name as expressions spell it. */
  String name();

  /** Returns the absolute path of the state that declares it. */
  String statePath();

  /** Returns the type, which tells the interface that this handle has. */
  VariableType type();
}
