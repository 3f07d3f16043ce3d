package dev.hfsm.internal.definition;

/** A value that is known when the machine is built. */
public sealed interface Fixed {
  /** A Boolean, Integer, Float or String. */
  record Literal(Object value) implements Fixed {}

  /** An expression of literals and constants. */
  record Formula(Code.Source source) implements Fixed {}
}
