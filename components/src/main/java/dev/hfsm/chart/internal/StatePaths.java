package dev.hfsm.chart.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Resolves state references, for the checker and for look-ups at run time alike. */
public final class StatePaths {
  private final List<String> paths;
  private final Map<String, Integer> byPath = new HashMap<>();
  private final Map<String, List<Integer>> byName = new LinkedHashMap<>();

  /** Indexes the absolute paths of a chart's states, given in document order. */
  public StatePaths(List<String> paths) {
    this.paths = List.copyOf(paths);
    for (int state = 0; state < paths.size(); state++) {
      byPath.put(paths.get(state), state);
      if (state > 0) {
        byName.computeIfAbsent(lastName(paths.get(state)), name -> new ArrayList<>()).add(state);
      }
    }
  }

  /** Joins a state's path and a path below it, which may start with a slash. */
  public static String join(String path, String below) {
    String relative = below.startsWith("/") ? below.substring(1) : below;
    if (relative.isEmpty()) {
      return path;
    }
    return path.equals("/") ? "/" + relative : path + "/" + relative;
  }

  /** Returns the state of an absolute path, or {@link ChartSpec#NONE}. */
  public int indexOf(String path) {
    return byPath.getOrDefault(path, ChartSpec.NONE);
  }

  /**
   * Returns the states that a reference may mean; it is sound if there is exactly one.
   *
   * @param home the state whose children win when several match
   * @param top the state that stands for the root of the machine in which the reference was written
   */
  public List<Integer> matches(String reference, int home, int top) {
    String name = Names.normalize(reference);
    if (name.isEmpty()) {
      return List.of();
    }
    boolean absolute = name.startsWith("/");
    int direct = indexOf(join(paths.get(absolute ? top : home), name));
    if (direct != ChartSpec.NONE) {
      return List.of(direct);
    }
    if (absolute) {
      return List.of();
    }
    String inside = top == 0 ? "/" : paths.get(top) + "/";
    String ending = "/" + name;
    return byName.getOrDefault(lastName(name), List.of()).stream()
        .filter(state -> paths.get(state).startsWith(inside) && paths.get(state).endsWith(ending))
        .toList();
  }

  /** Returns whether exactly one state has a name. */
  public boolean isUnique(String name) {
    return byName.getOrDefault(name, List.of()).size() == 1;
  }

  /** Says what is wrong with a reference that has no match or several, and how to mend it. */
  public String explain(String reference, List<Integer> matches) {
    if (matches.isEmpty()) {
      return "there is no state '"
          + reference
          + "'. "
          + Names.suggest(reference, reference.contains("/") ? paths : byName.keySet());
    }
    return matches.stream()
        .limit(12)
        .map(paths::get)
        .collect(
            Collectors.joining(", ", "'" + reference + "' may mean ", ". Give more of its path."));
  }

  private static String lastName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
