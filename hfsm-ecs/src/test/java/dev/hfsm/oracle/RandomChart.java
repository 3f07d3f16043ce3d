package dev.hfsm.oracle;

import dev.hfsm.oracle.RandomExpressions.Place;
import dev.hfsm.oracle.reference.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Writes a valid random machine as the plain maps of its file. */
final class RandomChart {
  static final List<String> EVENTS = List.of("e0", "e1", "e2");
  private static final List<String> HEARD_EVENTS = List.of("e0", "e1", "e2", "ping");

  final Sketch root = new Sketch("root", null);

  /** All states but the root. */
  final List<Sketch> states = new ArrayList<>();

  final RandomActions actions;
  private final RandomExpressions expressions;
  private final Chance chance;

  RandomChart(Chance chance) {
    this.chance = chance;
    actions = new RandomActions(chance, states);
    expressions = new RandomExpressions(chance, states);
    declareMachine();
    grow(root, 0, chance.pick(4, 8, 12, 18));
    fill(root);
  }

  private void declareMachine() {
    root.keys.put("name", "random");
    root.keys.put("events", HEARD_EVENTS);
    root.keys.put(
        "process",
        chance.pick(
            "frame-and-physics",
            "frame-and-physics",
            "frame-and-physics",
            "frame",
            "frame",
            "physics",
            "manual"));
    maybe(
        root.keys, "priority", 0.6, () -> chance.pick("inner-first", "inner-first", "outer-first"));
    maybe(root.keys, "forceResetVariables", 0.2, () -> true);
    maybe(root.keys, "forceResetNested", 0.2, () -> true);
    Map<String, Object> variables = new LinkedHashMap<>();
    for (String pair :
        List.of(
            "n int",
            "m int",
            "heard int",
            "x float",
            "flag bool",
            "mood string",
            "poke trigger",
            "peer entity",
            "thing object")) {
      variables.put(pair.substring(0, pair.indexOf(' ')), pair.substring(pair.indexOf(' ') + 1));
    }
    variables.put("delay", typed("float", "default", 0.5));
    variables.put(
        "jump",
        chance.uses("hold", 1) ? typed("trigger", "hold", chance.pick(0.15, 0.5, 1.0)) : "trigger");
    root.keys.put("variables", variables);
    root.ints.addAll(List.of("n", "m"));
    root.triggers.addAll(List.of("poke", "jump"));
  }

  private static Map<String, Object> typed(String type, String key, Object value) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("type", type);
    keys.put(key, value);
    return keys;
  }

  /** Makes the tree, with the variables and label names that expressions and actions refer to. */
  private void grow(Sketch state, int depth, int size) {
    if (chance.uses("labels", 0.35)) {
      state.labels.addAll(
          chance.pick(List.of("default"), List.of("default", "other"), List.of("other")));
    }
    if (depth > 0 && chance.uses("variables", 0.3)) {
      declareVariables(state);
    }
    boolean region = depth > 0 && !state.isInFsm();
    state.interrupts = state.isInFsm() && chance.uses("stack", 0.25);
    if (depth > 0 && (depth >= 4 || states.size() >= size || !chance.of(region ? 0.85 : 0.45))) {
      if (!region && chance.uses("choice", 0.12)) {
        state.keys.put("type", "choice");
      }
      return;
    }
    if (depth > 0 && chance.uses("parallel", region ? 0.15 : 0.4)) {
      state.keys.put("type", "parallel");
    }
    for (int i = chance.pick(1, 2, 2, 3, 3, 4); i > 0; i--) {
      Sketch child = new Sketch("s" + (states.size() + 1), state);
      states.add(child);
      grow(child, depth + 1, size);
    }
    if (state.holdsFsm()) {
      designate(state);
    }
  }

  private void declareVariables(Sketch state) {
    Map<String, Object> variables = new LinkedHashMap<>();
    variables.put("v" + state.name, typed("int", "default", chance.below(3)));
    state.ints.add("v" + state.name);
    if (chance.of(0.3)) {
      variables.put("t" + state.name, "trigger");
      state.triggers.add("t" + state.name);
    }
    state.keys.put("variables", variables);
    maybe(state.keys, "resetVariables", 0.4, () -> false);
  }

  private void designate(Sketch state) {
    Sketch entry = state.children.get(0);
    if (chance.of(0.3)) {
      entry = chance.from(state.children);
      state.keys.put("initial", entry.name);
    }
    for (Sketch child : state.children) {
      if (child != entry
          && !child.keys.containsKey("type")
          && chance.uses("exit states", state == root ? 0.05 : 0.25)) {
        child.keys.put("type", "exit");
      }
    }
  }

  private void fill(Sketch state) {
    Map<String, Object> keys = state.keys;
    for (String hook : Node.HOOKS) {
      maybe(
          keys,
          hook,
          hook.equals("enter") || hook.equals("exit") ? 0.45 : 0.18,
          () -> actions.list(state, hook, false));
    }
    maybe(
        keys,
        "handle",
        0.3,
        () -> Map.of(chance.from(HEARD_EVENTS), actions.list(state, "handle", true)));
    maybe(keys, "behavior", 0.1, () -> List.of("witness"));
    if (!state.labels.isEmpty()) {
      Map<String, Object> labels = new LinkedHashMap<>();
      state.labels.forEach(label -> labels.put(label, actions.label(state)));
      keys.put("labels", labels);
    }
    if (state != root) {
      fillBelowRoot(state);
    }
    if (state.holdsFsm()) {
      maybe(keys, "any", 0.4, () -> chance.some(3, () -> transition(state, true)));
      maybe(keys, "select", 0.3, () -> chance.pick("random", "best"));
    }
    if (!state.children.isEmpty()) {
      Map<String, Object> children = new LinkedHashMap<>();
      state.children.forEach(child -> children.put(child.name, child.keys));
      keys.put("states", children);
      state.children.forEach(this::fill);
    }
  }

  private void fillBelowRoot(Sketch state) {
    Map<String, Object> keys = state.keys;
    if (!state.children.isEmpty()) {
      maybe(keys, "history", 0.5, () -> chance.pick("shallow", "deep"));
      maybe(keys, "resetNested", 0.3, () -> true);
    }
    List<Sketch> siblings = state.parent.children.stream().filter(s -> s != state).toList();
    if (state.isInFsm() && !siblings.isEmpty()) {
      maybe(keys, "blocks", 0.25, () -> List.of(chance.from(siblings).name));
    }
    if (state.parent.keys.containsKey("select") && chance.of(0.7)) {
      keys.put(
          "weight", chance.pick("0", "3", "n - 1", expressions.number(Place.plain(state.parent))));
    }
    maybe(keys, "animation", 0.4, () -> chance.<Object>pick("clip", Map.of("speed", 2)));
    maybe(keys, "leaveWhen", 0.25, () -> expressions.condition(Place.plain(state)));
    List<Map<String, Object>> transitions = new ArrayList<>();
    if (chance.of(state.children.isEmpty() ? 0.9 : 0.4)) {
      transitions.addAll(chance.some(3, () -> transition(state, false)));
    }
    if (state.interrupts) {
      Map<String, Object> pop = new LinkedHashMap<>();
      pop.put("pop", true);
      pop.put("when", chance.pick("after(0.25)", "updates(1)", "flag or poke"));
      transitions.add(0, pop);
    }
    if (state.is("choice")) {
      Map<String, Object> last = new LinkedHashMap<>();
      last.put("to", chance.from(states).name);
      last.put("when", true);
      transitions.add(last);
    }
    if (!transitions.isEmpty()) {
      keys.put("transitions", transitions);
    }
  }

  private Map<String, Object> transition(Sketch state, boolean any) {
    Map<String, Object> keys = new LinkedHashMap<>();
    if ((any || state.isInFsm()) && chance.uses("stack", any ? 0.03 : 0.12)) {
      keys.put("pop", true);
    } else {
      aim(
          keys,
          chance.from(chance.of(0.4) ? states : any ? state.children : state.parent.children),
          any);
    }
    boolean onEvent = chance.uses("events", 0.4);
    if (onEvent) {
      keys.put("event", chance.from(HEARD_EVENTS));
    }
    if (!onEvent && !keys.containsKey("pop") && chance.uses("carry", 0.15)) {
      String seconds = chance.uses("random waits", 0.2) ? "0.25, 1" : expressions.seconds();
      keys.put("when", "after(" + seconds + ")" + chance.pick("", "", " and flag", " or poke"));
      keys.put("carry", true);
    } else if (!onEvent || chance.of(0.4)) {
      keys.put("when", expressions.condition(new Place(state, true, onEvent, false)));
    }
    if (!onEvent && !state.is("choice")) {
      maybe(keys, "every", 0.15, () -> chance.pick(0.25, 0.5, 0.7));
    }
    if (!keys.containsKey("push") && chance.uses("leaveWhen", 0.15)) {
      keys.put("force", true);
    }
    maybe(keys, "do", 0.4, () -> actions.list(state, "do", onEvent));
    return keys;
  }

  private void aim(Map<String, Object> keys, Sketch target, boolean any) {
    boolean push = chance.uses("stack", target.interrupts ? 0.8 : 0.1);
    keys.put(push ? "push" : "to", target.name);
    if (!target.labels.isEmpty() && chance.of(0.4)) {
      keys.put("label", chance.from(target.labels));
    }
    if (!target.children.isEmpty()) {
      maybe(keys, "history", 0.4, () -> chance.pick("none", "shallow", "deep"));
    }
    if (any) {
      maybe(keys, "reenter", 0.3, () -> true);
    }
    if (!push) {
      maybe(keys, "clear", 0.15, () -> true);
    }
  }

  private void maybe(
      Map<String, Object> keys, String key, double probability, Supplier<Object> value) {
    if (chance.uses(key, probability)) {
      keys.put(key, value.get());
    }
  }
}
