package dev.hfsm.oracle;

import dev.hfsm.oracle.RandomExpressions.Place;
import dev.hfsm.oracle.reference.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Writes a valid random machine as the plain maps of its file. */
final class RandomChart {
  /** More children than the engine visits one by one. */
  private static final int WIDE = 28;

  static final List<String> EVENTS = List.of("e0", "e1", "e2");
  static final List<String> TAGS = List.of("armed", "hot");
  private static final List<String> COMPONENTS = List.of("Burning", "Wet");
  private static final List<String> HEARD_EVENTS = List.of("e0", "e1", "e2", "ping");

  final Sketch root = new Sketch("root", null);

  /** All states but the root. */
  final List<Sketch> states = new ArrayList<>();

  final RandomActions actions;
  private final RandomExpressions expressions;
  private final Chance chance;

  /** Writes a chart, and adds to {@code calls} what its Java code does. */
  RandomChart(Chance chance, int index, String process, List<String> calls, Mischief mischief) {
    this.chance = chance;
    actions = new RandomActions(chance, states, calls, mischief);
    expressions = new RandomExpressions(chance, states);
    root.keys.put("name", "random" + index);
    root.keys.put("process", process);
    declareMachine();
    grow(root, 0, chance.pick(3, 4, 8, 12, 18));
    fill(root);
    if (chance.uses("revisions", 0.6)) {
      addSpareState();
    }
  }

  private void declareMachine() {
    // Machines share events by name, not by position.
    List<String> events = new ArrayList<>(HEARD_EVENTS);
    Collections.rotate(events, chance.below(events.size()));
    root.keys.put("events", events);
    root.constants.add("limit");
    if (chance.uses("constants", 1)) {
      Map<String, Object> constants =
          Trees.of("half", 0.5, "rate", 0.25, "span", "rate * 2", "limit", 2, "armed", true);
      constants.put("word", "calm");
      constants.put(Editions.REVISED, Trees.of("rate", 0.5, "limit", 1, "armed", false));
      root.keys.put("constants", constants);
    }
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
    variables.put("delay", Trees.of("type", "float", "default", half()));
    if (chance.uses("fields", 1)) {
      variables.put("hp", Trees.of("type", "float", "default", 1, "from", "Body.hp"));
      variables.put("noise", Trees.of("type", "int", "from", "Body.noise"));
      variables.put("alert", Trees.of("type", "bool", "from", "alert"));
    }
    variables.put(
        "jump",
        chance.uses("hold", 1)
            ? Trees.of("type", "trigger", "hold", chance.pick(0.15, half(), 1.0))
            : "trigger");
    root.keys.put("variables", variables);
    root.ints.addAll(List.of("n", "m"));
    root.triggers.addAll(List.of("poke", "jump"));
  }

  private Object half() {
    return chance.uses("constants", 0.5) ? "half" : 0.5;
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
    if (depth > 0 && chance.uses("constants", 0.2)) {
      String value = chance.from(state.constants) + chance.pick(" + 1", " * 2 - 1");
      state.keys.put("constants", Trees.of("c" + state.name, value));
      state.constants.add("c" + state.name);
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
    } else if (chance.uses("sequences", depth == 0 ? 0.08 : 0.5)) {
      state.keys.put("type", chance.pick("sequence", "fallback"));
    }
    state.wide = depth < 2 && !state.is("parallel") && chance.of(0.015);
    for (int i = state.wide ? WIDE : chance.pick(1, 2, 2, 3, 3, 4); i > 0; i--) {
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
    variables.put("v" + state.name, Trees.of("type", "int", "default", chance.below(3)));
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
      maybe(child.keys, "fails", child.is("exit") ? 0.5 : 0.1, () -> true);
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
    if (state != root && state.parent.wide) {
      keys.putIfAbsent("update", List.of("note(1)"));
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
    fillRevisable(state, keys);
    if (chance.uses("revisions", 0.3)) {
      Map<String, Object> revised = new LinkedHashMap<>();
      List.of("tags", "components", "defer", "task").forEach(key -> revised.put(key, List.of()));
      fillRevisable(state, revised);
      keys.put(Editions.REVISED, revised);
    }
    Place outcome = new Place(state, false, false, false, false);
    maybe(keys, "succeedWhen", state.isStep() ? 0.7 : 0.2, () -> expressions.condition(outcome));
    maybe(keys, "failWhen", state.isStep() ? 0.3 : 0.1, () -> expressions.condition(outcome));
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

  /** Writes the keys that a reload may change. */
  private void fillRevisable(Sketch state, Map<String, Object> keys) {
    maybe(keys, "tags", 0.25, () -> some(TAGS));
    maybe(keys, "components", 0.25, () -> some(COMPONENTS));
    maybe(keys, "defer", state == root ? 0.02 : 0.25, () -> some(HEARD_EVENTS));
    if (!state.is("exit") && !state.is("choice")) {
      maybe(keys, "task", state.isStep() ? 0.5 : 0.2, () -> task(state));
    }
  }

  private String task(Sketch state) {
    return (chance.uses("futures", 0.4) ? "fetch(" : "job(") + chance.from(state.ints) + ")";
  }

  private List<String> some(List<String> names) {
    return chance.some(2, () -> chance.from(names)).stream().distinct().toList();
  }

  /** Gives the revised machine one more state, which a reload back takes away again. */
  private void addSpareState() {
    Map<String, Object> children = new LinkedHashMap<>();
    for (Sketch child : root.children) {
      children.put(child.name, child.keys);
      children.putIfAbsent(
          "spare",
          Trees.of(
              Editions.ADDED, true, "enter", "note(n)", "exit", "note(m)", "components", "Wet"));
    }
    root.keys.put("states", children);
    Map<String, Object> keys = chance.from(states).keys;
    if (!"choice".equals(keys.get("type"))) {
      List<Object> transitions = Trees.list(keys.get("transitions"));
      transitions.add(
          Trees.of(Editions.ADDED, true, chance.pick("to", "push"), "spare", "when", "after(0.5)"));
      keys.put("transitions", transitions);
    }
  }

  private void fillBelowRoot(Sketch state) {
    Map<String, Object> keys = state.keys;
    if (!state.children.isEmpty()) {
      maybe(keys, "history", 0.5, () -> chance.pick("shallow", "deep"));
      maybe(keys, "resetNested", 0.3, () -> true);
      maybe(keys, "onResume", 0.5, () -> "restart");
    }
    List<Sketch> siblings = state.parent.children.stream().filter(s -> s != state).toList();
    if (state.isInFsm() && !siblings.isEmpty()) {
      maybe(keys, "blocks", 0.25, () -> List.of(chance.from(siblings).name));
    }
    if (state.parent.keys.containsKey("select") && chance.of(0.7)) {
      keys.put(
          "weight",
          chance.pick("0", "3", "n - 1", "flag", expressions.number(Place.plain(state.parent))));
    }
    maybe(keys, "animation", 0.4, () -> chance.<Object>pick("clip", Map.of("speed", 2)));
    maybe(keys, "leaveWhen", 0.25, () -> expressions.gate(Place.plain(state)));
    List<Map<String, Object>> transitions = new ArrayList<>();
    if (chance.of(state.children.isEmpty() && !state.isStep() ? 0.9 : 0.4)) {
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
      keys.put(
          "event",
          chance.uses("event lists", 0.3) ? some(HEARD_EVENTS) : chance.from(HEARD_EVENTS));
    }
    if (!onEvent && !keys.containsKey("pop") && chance.uses("carry", 0.15)) {
      String seconds = chance.uses("random waits", 0.2) ? "0.25, 1" : expressions.seconds();
      keys.put("when", "after(" + seconds + ")" + chance.pick("", "", " and flag", " or poke"));
      keys.put("carry", true);
    } else if (!onEvent || chance.of(0.4)) {
      keys.put("when", expressions.gate(new Place(state, true, onEvent, false, true)));
    }
    if (!onEvent && !state.is("choice")) {
      maybe(keys, "every", 0.15, () -> chance.pick(0.25, half(), 0.7));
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
