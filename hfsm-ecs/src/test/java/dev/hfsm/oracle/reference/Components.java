package dev.hfsm.oracle.reference;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The tags and components that an entity's states give it. */
public final class Components {
  private final Interpreter entity;
  private final Set<String> present = new TreeSet<>();

  /** Those that have been added since the game last saw them. */
  private final Set<String> fresh = new TreeSet<>();

  Components(Interpreter entity) {
    this.entity = entity;
  }

  public Set<String> present() {
    return present;
  }

  /** Returns whether a component is another instance than when this was last asked. */
  public boolean takeFresh(String name) {
    return fresh.remove(name);
  }

  public Set<String> tags() {
    return listed(state -> state.tags);
  }

  void add(Node state) {
    for (String name : state.components) {
      if (present.add(name)) {
        fresh.add(name);
      }
    }
  }

  /** Leaves exactly those of the active states. */
  void tidy() {
    if (!present.isEmpty()) {
      present.retainAll(listed(state -> state.components));
    }
  }

  private Set<String> listed(Function<Node, List<String>> key) {
    Set<String> names = new TreeSet<>();
    for (Node state : entity.activeStates(false)) {
      if (entity.isAlive(state)) {
        names.addAll(key.apply(state));
      }
    }
    return names;
  }
}
