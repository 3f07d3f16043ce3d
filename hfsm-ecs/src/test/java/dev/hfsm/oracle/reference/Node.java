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
  public final Map<String, List<Term>> labels = new HashMap<>();
  final List<Var> variables = new ArrayList<>();
  final Map<String, List<Term>> hooks = new HashMap<>();
  final Map<String, List<Term>> handlers = new HashMap<>();
  List<Term> behaviors;
  Keys keys;
  List<String> settings;
  List<String> tags;
  List<String> components;
  List<String> defers;
  String type;
  String animation;
  boolean parallel;
  Term leaveWhen;
  Term succeedWhen;
  Term failWhen;
  Term weight;
  Term task;

  Node(int index, Node parent, String name) {
    this.index = index;
    this.parent = parent;
    this.name = name;
    path = parent == null ? "/" : (parent.parent == null ? "" : parent.path) + "/" + name;
  }

  void read(Keys file) {
    keys = file;
    children.clear();
    settings = keys.settings("").stream().filter(key -> !RUN_LATER.contains(key)).toList();
    type = keys.text("type", "normal");
    parallel = type.equals("parallel");
    leaveWhen = keys.term("leaveWhen");
    succeedWhen = keys.term("succeedWhen");
    failWhen = keys.term("failWhen");
    weight = keys.term("weight");
    task = keys.term("task");
    behaviors = keys.terms("behavior");
    tags = keys.words("tags");
    components = keys.words("components");
    defers = keys.words("defer");
    animation =
        keys.map().get("animation") instanceof Map
            ? keys.inner("animation").text("name", name)
            : keys.text("animation", null);
    for (String hook : HOOKS) {
      hooks.put(hook, keys.terms(hook));
    }
    keys.inner("handle").names().forEach(e -> handlers.put(e, keys.inner("handle").terms(e)));
    keys.inner("labels").names().forEach(l -> labels.put(l, keys.inner("labels").terms(l)));
  }

  void link(Model model) {
    link(model, "transitions", own);
    link(model, "any", any);
    if (parent != null && (parent.type.equals("sequence") || parent.type.equals("fallback"))) {
      own.add(implied(model, false));
      own.add(implied(model, true));
    }
  }

  private void link(Model model, String key, List<Arc> list) {
    list.clear();
    for (Object item : keys.list(key)) {
      Keys written = Keys.of(item);
      List<String> events = written.words("event");
      for (int i = 0; i < Math.max(1, events.size()); i++) {
        String event = events.isEmpty() ? null : events.get(i);
        list.add(new Arc(model, this, key.equals("any"), list.size(), event, written));
      }
    }
  }

  /** Returns what a child of a sequence or fallback does after an outcome. */
  private Arc implied(Model model, boolean success) {
    int next = parent.children.indexOf(this) + 1;
    String when = success ? "succeeded()" : "failed()";
    Map<String, Object> written =
        success == parent.type.equals("sequence") && next < parent.children.size()
            ? Map.of("when", when, "to", parent.children.get(next).name, "next", true)
            : Map.of("when", when, success ? "succeeds" : "fails", true);
    return new Arc(model, this, false, success ? -1 : -2, null, new Keys(written));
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
