package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A state's keys as two mappings that merge into them, with wrong values for the merge to mend. */
final class Split {
  private static final List<String> ADDED_TO =
      List.of("behavior", "events", "blocks", "tags", "components", "defer");

  /** What the root of a used file cannot have. */
  private static final List<String> OF_THE_HOST =
      List.of(
          "type",
          "transitions",
          "history",
          "resetVariables",
          "resetNested",
          "blocks",
          "animation",
          "weight",
          "leaveWhen",
          "fails");

  final Map<String, Object> base = new LinkedHashMap<>();
  final Map<String, Object> rest = new LinkedHashMap<>();
  private final String name;
  private final long seed;

  /** The names that the base cannot see, or null if it is extended and sees all. */
  private final Set<String> hidden;

  private Split(String name, Map<String, Object> state, Set<String> hidden, long seed) {
    this.name = name;
    this.hidden = hidden;
    this.seed = seed;
    // Constants come first, as one that stays with the host is hidden from all other keys.
    Trees.map(state.get("constants")).forEach(this::splitConstant);
    state.forEach(this::split);
  }

  /** Splits a machine into one that it extends, and its own file. */
  static Split variant(Map<String, Object> machine, long seed) {
    Split split = new Split("root", machine, null, seed);
    split.base.put("name", "base");
    split.rest.put("name", machine.get("name"));
    return split;
  }

  /** Splits a state into a file that it uses, and its own keys. */
  static Split part(String name, Map<String, Object> state, Set<String> hidden, long seed) {
    Map<String, Object> movable = Trees.map(state);
    movable.keySet().removeAll(OF_THE_HOST);
    Split split = new Split(name, movable, hidden, seed);
    OF_THE_HOST.stream().filter(state::containsKey).forEach(k -> split.rest.put(k, state.get(k)));
    return split;
  }

  /** Makes a choice that stays the same while other keys are shrunk away. */
  static int roll(long seed, String about) {
    return Stage.hash((int) seed, about.hashCode());
  }

  private int roll(String key, int bound) {
    return roll(seed, name + " " + key) % bound;
  }

  /** Declares the host's constants in the used file, and passes their values down. */
  void handDown(Map<String, Object> constants) {
    Map<String, Object> declared = Trees.map(constants);
    declared.replaceAll((constant, value) -> wrong(value));
    declared.putAll(Trees.map(base.get("constants")));
    base.put("constants", declared);
    constants.keySet().forEach(constant -> put(rest, "constants", constant, constant));
  }

  private static Object wrong(Object value) {
    if (value instanceof Integer whole) {
      return whole + 1;
    }
    if (value instanceof Boolean truth) {
      return !truth;
    }
    return value instanceof Double real ? (Object) (real + 1) : value;
  }

  private void split(String key, Object value) {
    switch (key) {
      case "constants" -> {}
      case "states" -> splitChildren(Trees.map(value));
      case "variables" -> Trees.map(value).forEach(this::splitVariable);
      case "transitions", "any" -> splitTransitions(key, Trees.list(value));
      case "labels" -> Trees.map(value).forEach(this::splitLabel);
      case "handle" ->
          Trees.map(value)
              .forEach(
                  (event, actions) -> {
                    List<Object> all = Trees.list(actions);
                    int cut = cut(key, all, 0);
                    put(base, key, event, all.subList(0, cut));
                    put(rest, key, event, all.subList(cut, all.size()));
                  });
      default -> {
        if (Node.HOOKS.contains(key) || ADDED_TO.contains(key)) {
          List<Object> all = Trees.list(value);
          int cut = cut(key, all, 0);
          put(base, key, all.subList(0, cut));
          put(rest, key, all.subList(cut, all.size()));
        } else if (fits(value) && roll(key, 2) == 0) {
          base.put(key, value);
        } else {
          rest.put(key, value);
          if (key.endsWith("When")) {
            base.put(key, "after(0.1)");
          }
        }
      }
    }
  }

  private void splitConstant(String constant, Object value) {
    if (!fits(value)) {
      hidden.add(constant);
      put(rest, "constants", constant, value);
    } else if (value instanceof String || roll(constant, 2) == 0) {
      put(base, "constants", constant, value);
    } else {
      put(base, "constants", constant, wrong(value));
      put(rest, "constants", constant, value);
    }
  }

  private void splitVariable(String variable, Object value) {
    Map<String, Object> keys = Trees.map(value);
    Object initial = keys.get("default");
    if (initial instanceof Integer && !keys.containsKey("from") && roll(variable, 2) == 0) {
      keys.put("default", wrong(initial));
      put(base, "variables", variable, keys);
      put(rest, "variables", variable, Trees.of("default", initial));
    } else {
      put(base, "variables", variable, value);
    }
  }

  private void splitLabel(String label, Object steps) {
    boolean inBase = fits(steps) && roll(label, 2) == 0;
    put(base, "labels", label, inBase ? steps : List.of("stop()"));
    put(rest, "labels", label, inBase ? List.of() : steps);
  }

  private void splitTransitions(String key, List<Object> all) {
    int from = roll(key + " first", all.size() + 1);
    int to = cut(key, all, from);
    List<Object> added = new ArrayList<>(all.subList(to, all.size()));
    for (Object early : all.subList(0, from)) {
      Map<String, Object> keys = Trees.map(early);
      keys.put("first", true);
      added.add(keys);
    }
    put(base, key, all.subList(from, to));
    put(rest, key, added);
  }

  private void splitChildren(Map<String, Object> children) {
    List<String> names = List.copyOf(children.keySet());
    for (int i = 0; i < names.size(); i++) {
      String child = names.get(i);
      Map<String, Object> keys = Trees.map(children.get(child));
      int way = hidden == null ? roll(child, 8) : -1;
      if (way == 0 && i + 1 < names.size() && roll(names.get(i + 1), 8) != 0) {
        keys.put("before", names.get(i + 1));
        put(rest, "states", child, keys);
      } else if (way == 1 && !keys.containsKey("states") && !keys.containsKey("use")) {
        remove(child);
        put(rest, "states", child, keys);
      } else if (keys.containsKey("use")) {
        put(base, "states", child, keys);
      } else {
        Split inner = new Split(child, keys, hidden, seed);
        put(base, "states", child, inner.base);
        put(rest, "states", child, inner.rest);
      }
    }
    if (roll("decoy", 3) == 0) {
      remove("decoy_" + name);
    }
  }

  private void remove(String child) {
    put(base, "states", child, Trees.of("enter", "stop()"));
    List<Object> removed = Trees.list(rest.get("remove"));
    removed.add(child);
    rest.put("remove", removed);
  }

  /** Returns where the base's share of a list ends. */
  private int cut(String key, List<Object> items, int from) {
    int most = from + roll(key, items.size() - from + 2);
    int end = from;
    while (end < Math.min(most, items.size()) && fits(items.get(end))) {
      end++;
    }
    return end;
  }

  private boolean fits(Object value) {
    return hidden == null
        || Arrays.stream(value.toString().split("\\W+")).noneMatch(hidden::contains);
  }

  private static void put(Map<String, Object> keys, String key, List<Object> items) {
    if (!items.isEmpty()) {
      keys.put(key, List.copyOf(items));
    }
  }

  private static void put(Map<String, Object> keys, String key, String name, Object value) {
    if (!List.of().equals(value)) {
      Map<String, Object> inner = Trees.map(keys.get(key));
      inner.put(name, value);
      keys.put(key, inner);
    }
  }
}
