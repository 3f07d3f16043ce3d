package dev.hfsm.internal.definition;

import dev.hfsm.runtime.internal.Binding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The machine in which something was written, which may since have become a subtree. */
public final class Origin {
  /** The game's code by name. A used file has the very map of its host. */
  public final Map<String, Bound> bindings;

  /** The state that stands for that machine's root. */
  public StateDef top;

  private final List<Origin> parts = new ArrayList<>();
  private @Nullable Origin host;

  Origin(StateDef top) {
    this(top, new HashMap<>());
  }

  private Origin(StateDef top, Map<String, Bound> bindings) {
    this.top = top;
    this.bindings = bindings;
  }

  /** Returns the origin of a file that a state of this machine uses. */
  Origin part(StateDef state) {
    Origin part = new Origin(state, bindings);
    part.host = this;
    parts.add(part);
    return part;
  }

  /** Makes this machine a subtree of another, with the files that its root uses. */
  public void moveInto(Origin newHost, StateDef state) {
    parts.stream().filter(part -> part.top == top).forEach(part -> part.moveInto(this, state));
    host = newHost;
    top = state;
  }

  /** Returns whether this is the other machine, or a part of it at any depth. */
  public boolean isWithin(Origin other) {
    Origin origin = this;
    while (origin != null && origin != other) {
      origin = origin.host;
    }
    return origin != null;
  }

  /** The game's code, and what it takes and gives. */
  public record Bound(Binding binding, Word word) {}
}
