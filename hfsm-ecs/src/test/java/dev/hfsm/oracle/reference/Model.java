package dev.hfsm.oracle.reference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A machine, read from the plain maps of one valid file. All its names must be unique. */
public final class Model {
  public final List<Node> states = new ArrayList<>();
  public final Map<String, Var> variables = new LinkedHashMap<>();
  public final Node root;
  public final String process;
  final boolean innerFirst;
  final boolean forceResetVariables;
  final boolean forceResetNested;
  final Map<String, Object> constants = new HashMap<>();

  /** Every state that the machine has had: a reload keeps the nodes. */
  private final Map<String, Node> byName = new HashMap<>();

  /**
   * A declared variable.
   *
   * @param hold 0 for all but buffered triggers
   * @param from null for all but field variables
   */
  public record Var(int index, String name, String type, Object initial, float hold, String from) {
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
    read(file);
    root = states.get(0);
  }

  /** Returns the state of a name, or null for no name. */
  public Node state(String name) {
    return name == null ? null : Objects.requireNonNull(byName.get(name), name);
  }

  public boolean has(String state) {
    return byName.containsKey(state);
  }

  void read(Map<?, ?> file) {
    states.clear();
    read(null, "root", new Keys(file));
    states.forEach(state -> state.link(this));
  }

  private Node read(Node parent, String name, Keys keys) {
    int index = byName.size();
    Node state = byName.computeIfAbsent(name, unused -> new Node(index, parent, name));
    state.read(keys);
    states.add(state);
    for (String constant : keys.inner("constants").names()) {
      constants.put(constant, constant(keys.inner("constants").term(constant)));
    }
    for (String variable : keys.inner("variables").names()) {
      if (!variables.containsKey(variable)) {
        declare(state, variable, keys.inner("variables"));
      }
    }
    for (String child : keys.inner("states").names()) {
      state.children.add(read(state, child, keys.inner("states").inner(child)));
    }
    return state;
  }

  private Object constant(Term term) {
    return switch (term.form()) {
      case LITERAL -> term.literal();
      case WORD -> constants.getOrDefault(term.name(), term.name());
      default -> Arithmetic.apply(term, this::constant);
    };
  }

  /** Returns a key that is a number or a constant, or 0 without it. */
  Number number(Keys keys, String key) {
    return keys.term(key) == null ? 0 : (Number) constant(keys.term(key));
  }

  private void declare(Node owner, String name, Keys all) {
    Keys keys = all.inner(name);
    String type = keys.text("type", all.text(name, ""));
    Object initial =
        switch (type) {
          case "int" -> number(keys, "default").intValue();
          case "float" -> number(keys, "default").floatValue();
          case "bool" -> keys.flag("default");
          case "string" -> keys.text("default", "");
          default -> null;
        };
    float hold = number(keys, "hold").floatValue();
    Var variable = new Var(variables.size(), name, type, initial, hold, keys.text("from", null));
    variables.put(name, variable);
    owner.variables.add(variable);
  }
}
