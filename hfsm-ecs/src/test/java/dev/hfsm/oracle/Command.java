package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Term;

/** A call from outside, on the entity of a number or on the {@link #WORLD}. */
record Command(int entity, String text, Term term) {
  static final int WORLD = -1;

  Command(int entity, String text) {
    this(entity, text, Term.parse(text));
  }

  @Override
  public String toString() {
    return entity == WORLD ? text : "#" + entity + " " + text;
  }
}
