package dev.hfsm.oracle.reference;

import dev.hfsm.oracle.reference.Model.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A state of a {@link Model}. */
public final class Node {
  public static final List<String> HOOKS =
      List.of("init", "enter", "exit", "pause", "resume", "update", "physicsUpdate", "lateUpdate");

  /** The keys that entering the state does not exercise. */
  private static final List<String> RUN_LATER =
      Stream.concat(HOOKS.stream(), Stream.of("handle")).map(key -> key + ":").toList();

  public final int index;
  public final Node parent;
  public final String name;
  public final String path;
  public final List<Node> children = new ArrayList<>();
  public final List<Arc> own = new ArrayList<>();
  public final List<Arc> any = new ArrayList<>();
  public final Map<String, Var> visible = new HashMap<>();
  final List<Var> variables = new ArrayList<>();
  final Map<String, List<Term>> hooks = new HashMap<>();
  final Map<String, List<Term>> handlers = new HashMap<>();
  final Map<String, List<Term>> labels = new HashMap<>();
  final List<Term> behaviors;
  final Keys keys;
  final List<String> settings;
  final String type;
  final String animation;
  final boolean parallel;
  final Term leaveWhen;
  final Term weight;

  Node(int index, Node parent, String name, Keys keys) {
    this.index = index;
    this.parent = parent;
    this.name = name;
    this.keys = keys;
    path = parent == null ? "/" : (parent.parent == null ? "" : parent.path) + "/" + name;
    settings = keys.settings("").stream().filter(key -> !RUN_LATER.contains(key)).toList();
    type = keys.text("type", "normal");
    parallel = type.equals("parallel");
    leaveWhen = keys.term("leaveWhen");
    weight = keys.term("weight");
    behaviors = keys.terms("behavior");
    animation =
        keys.map().get("animation") instanceof Map
            ? keys.inner("animation").text("name", name)
            : keys.text("animation", null);
    for (String hook : HOOKS) {
      hooks.put(hook, keys.terms(hook));
    }
    keys.inner("handle").names().forEach(e -> handlers.put(e, keys.inner("handle").terms(e)));
    keys.inner("labels").names().forEach(l -> labels.put(l, keys.inner("labels").terms(l)));
    if (parent != null) {
      visible.putAll(parent.visible);
    }
  }

  void link(Model model) {
    keys.list("transitions")
        .forEach(t -> own.add(new Arc(model, this, false, own.size(), Keys.of(t))));
    keys.list("any").forEach(t -> any.add(new Arc(model, this, true, any.size(), Keys.of(t))));
  }

  /** Returns whether a state is this one or lies within it. */
  boolean contains(Node state) {
    return state != null && (state == this || contains(state.parent));
  }

  boolean overlaps(Node state) {
    return contains(state) || state.contains(this);
  }

  /** Returns the child that is, or holds, a descendant. */
  Node childToward(Node descendant) {
    return descendant.parent == this ? descendant : childToward(descendant.parent);
  }

  boolean isInFsm() {
    return parent != null && !parent.parallel;
  }

  @Override
  public String toString() {
    return path;
  }
}
