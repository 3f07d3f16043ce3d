package dev.hfsm.runtime;

/** What the game's code takes as an argument. */
public enum Parameter {
  /** A number. */
  FLOAT,
  /** A whole number. */
  INT,
  /** True or false. */
  BOOL,
  /** Quoted text, a bare word that names no variable or constant, or a {@code string} variable. */
  STRING,
  /** An {@code entity} variable, or {@code none}. */
  ENTITY
}
