package dev.hfsm.internal.definition;

import dev.hfsm.runtime.internal.Binding;
import java.util.List;
import java.util.stream.Stream;

/** An action, an expression, a step, a behaviour, a task, a component or a state reference. */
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

  /** An action that runs one of two lists. */
  record If(Code condition, List<Code> then, List<Code> otherwise) implements Code {
    /** Returns how many levels of {@code if} it has, itself included. */
    public int depth() {
      return 1
          + Stream.concat(then.stream(), otherwise.stream())
              .mapToInt(each -> each instanceof If inner ? inner.depth() : 0)
              .max()
              .orElse(0);
    }

    @Override
    public Origin origin() {
      return condition.origin();
    }

    @Override
    public Place place() {
      return condition.place();
    }
  }
}
