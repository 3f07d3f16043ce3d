package dev.hfsm.oracle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import java.io.ByteArrayInputStream;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Spreads a machine over files that {@code use} and {@code extends} must put together again. The
 * interpreter reads the machine whole, and so needs no merging of its own.
 */
final class Layout {
  private static final String MAIN = "main.yaml";

  private final Map<String, String> files = new LinkedHashMap<>();
  private final Map<String, Object> machine;
  private final long seed;

  Layout(Map<String, Object> machine, long seed) {
    this.machine = machine;
    this.seed = seed;
    Map<String, Object> main = seed == 0 ? machine : withParts(machine);
    if (seed % 3 != 0) {
      Split split = Split.variant(main, seed);
      files.put("base.yaml", Trees.yaml(split.base));
      main = split.rest;
      main.put("extends", "base.yaml");
    }
    files.put(MAIN, Trees.yaml(main));
  }

  MachineBuilder load() {
    return MachineFile.load(
        MAIN, path -> new ByteArrayInputStream(files.get(path).getBytes(UTF_8)));
  }

  private Map<String, Object> withParts(Map<String, Object> state) {
    Map<String, Object> children = Trees.map(state.get("states"));
    children.replaceAll(
        (name, child) -> {
          Map<String, Object> keys = Trees.map(child);
          boolean used = keys.containsKey("states") && Split.roll(seed, name) % 2 == 0;
          return used ? extract(name, keys) : withParts(keys);
        });
    Map<String, Object> result = Trees.map(state);
    result.replace("states", children);
    return result;
  }

  /** Moves what a state does not need its host for into a file, and returns what stays. */
  private Map<String, Object> extract(String name, Map<String, Object> state) {
    Map<String, Object> fields = Trees.map(machine.get("variables"));
    fields.values().removeIf(variable -> !Trees.map(variable).containsKey("from"));
    Map<String, Object> handedDown = Trees.map(machine.get("constants"));
    Set<String> hidden = declared(machine);
    hidden.removeAll(declared(state));
    hidden.removeAll(fields.keySet());
    hidden.removeAll(handedDown.keySet());

    Split split = Split.part(name, state, hidden, seed);
    split.handDown(handedDown);
    fields.putAll(Trees.map(split.base.get("variables")));
    split.base.put("variables", fields);
    split.base.put("events", machine.get("events"));
    String path = "parts/" + name + ".yaml";
    files.put(path, Trees.yaml(split.base));
    split.rest.put("use", path);
    return split.rest;
  }

  /** Returns the names of all that a state declares, at any depth. */
  private static Set<String> declared(Map<String, Object> state) {
    Set<String> names = new HashSet<>();
    for (String key : List.of("variables", "constants", "states")) {
      names.addAll(Trees.map(state.get(key)).keySet());
    }
    Trees.map(state.get("states")).values().forEach(c -> names.addAll(declared(Trees.map(c))));
    return names;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    files.forEach((path, file) -> text.append("--- # ").append(path).append('\n').append(file));
    return text.toString();
  }
}
