package dev.hfsm.oracle.reference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A machine, read from the plain maps of a valid file. State names must be unique. */
public final class Model {
  public final List<Node> states = new ArrayList<>();
  public final List<Var> variables = new ArrayList<>();
  public final Node root;
  public final String process;
  final boolean innerFirst;
  final boolean forceResetVariables;
  final boolean forceResetNested;
  private final Map<String, Node> byName = new HashMap<>();

  /** A declared variable; {@code hold} is 0 for all but buffered triggers. */
  public record Var(int index, Node owner, String name, String type, Object initial, float hold) {
    public boolean isTrigger() {
      return type.equals("trigger");
    }
  }

  public Model(Map<?, ?> file) {
    Keys keys = new Keys(file);
    process = keys.text("process", "frame-and-physics");
    innerFirst = keys.text("priority", "").equals("inner-first");
    forceResetVariables = keys.flag("forceResetVariables");
    forceResetNested = keys.flag("forceResetNested");
    root = read(null, "", keys);
    states.forEach(state -> state.link(this));
  }

  /** Returns the state of a name, or null for no name. */
  public Node state(String name) {
    return name == null ? null : Objects.requireNonNull(byName.get(name), name);
  }

  private Node read(Node parent, String name, Keys keys) {
    Node state = new Node(states.size(), parent, name, keys);
    states.add(state);
    byName.put(parent == null ? "root" : name, state);
    for (String variable : keys.inner("variables").names()) {
      declare(state, variable, keys.inner("variables"));
    }
    for (String child : keys.inner("states").names()) {
      state.children.add(read(state, child, keys.inner("states").inner(child)));
    }
    return state;
  }

  private void declare(Node owner, String name, Keys all) {
    Keys keys = all.inner(name);
    String type = keys.text("type", all.text(name, ""));
    Object initial =
        switch (type) {
          case "int" -> (int) keys.number("default");
          case "float" -> keys.number("default");
          case "bool" -> keys.flag("default");
          case "string" -> keys.text("default", "");
          default -> null;
        };
    Var variable = new Var(variables.size(), owner, name, type, initial, keys.number("hold"));
    variables.add(variable);
    owner.variables.add(variable);
    owner.visible.put(name, variable);
  }
}
