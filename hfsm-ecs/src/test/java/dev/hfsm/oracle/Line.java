package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Hearing;

/**
 * One call of the game's code for an entity.
 *
 * @param signal null unless a listener was called
 */
record Line(int actor, Hearing signal, String text) {
  @Override
  public String toString() {
    return "#" + actor + " " + (signal == null ? "" : signal + " ") + text;
  }
}
