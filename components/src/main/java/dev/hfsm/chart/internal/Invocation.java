package dev.hfsm.chart.internal;

import java.util.List;

/**
 * A use of the game's code.
 *
 * @param name the key of its binding
 * @param arguments each of the type that the binding takes; constant text is a string constant
 */
public record Invocation(String name, List<Expr> arguments) {
  /** Stands in a key between the path of a subtree and a name that is bound there. */
  public static final char SEPARATOR = ':';

  /** Returns the name as the machine's text spells it. */
  public String word() {
    return name.substring(name.lastIndexOf(SEPARATOR) + 1);
  }
}
