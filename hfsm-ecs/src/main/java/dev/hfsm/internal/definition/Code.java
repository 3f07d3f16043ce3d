package dev.hfsm.internal.definition;

import dev.hfsm.runtime.internal.Binding;

/** An action, an expression, a step, a behaviour or a state reference. */
public sealed interface Code {
  Origin origin();

  default Place place() {
    return Place.JAVA;
  }

  /** Text, whose names mean what they meant in its own machine. */
  record Source(Text text, Origin origin) implements Code {
    @Override
    public Place place() {
      return text.place();
    }
  }

  /** The game's code without a name. As a label's step, a condition is waited for. */
  record Java(Binding binding, Origin origin) implements Code {}
}
