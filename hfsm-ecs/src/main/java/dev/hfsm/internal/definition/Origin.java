package dev.hfsm.internal.definition;

import dev.hfsm.runtime.Parameter;
import dev.hfsm.runtime.internal.Binding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The machine in which something was written, which may since have become a subtree. */
public final class Origin {
  /** The game's code by name. */
  public final Map<String, Bound> bindings = new HashMap<>();

  /** The state that stands for that machine's root. */
  public StateDef top;

  Origin(StateDef top) {
    this.top = top;
  }

  /** The game's code, and the arguments that it takes. */
  public record Bound(Binding binding, List<Parameter> parameters) {}
}
