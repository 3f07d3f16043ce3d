package dev.hfsm.chart.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Resolves state references, for the checker and for look-ups at run time alike. */
public final class StatePaths {
  private final List<String> paths;
  private final Map<String, Integer> byPath = new HashMap<>();
  private final Map<String, List<Integer>> byName = new LinkedHashMap<>();

  /** The states by their paths read backwards, so that those of one ending lie together. */
  private final List<Integer> byEnding;

  /** Indexes the absolute paths of a chart's states, given in document order. */
  public StatePaths(List<String> paths) {
    this.paths = List.copyOf(paths);
    for (int state = 0; state < paths.size(); state++) {
      byPath.put(paths.get(state), state);
      if (state > 0) {
        byName.computeIfAbsent(lastName(paths.get(state)), name -> new ArrayList<>()).add(state);
      }
    }
    byEnding =
        IntStream.range(0, paths.size())
            .boxed()
            .sorted(Comparator.comparing(paths::get, StatePaths::compareBackwards))
            .toList();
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
    int from = firstNotBefore(ending);
    int to = from;
    while (to < byEnding.size() && paths.get(byEnding.get(to)).endsWith(ending)) {
      to++;
    }
    return byEnding.subList(from, to).stream()
        .filter(state -> paths.get(state).startsWith(inside))
        .sorted()
        .toList();
  }

  private int firstNotBefore(String ending) {
    int low = 0;
    int high = byEnding.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (compareBackwards(paths.get(byEnding.get(middle)), ending) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static int compareBackwards(String a, String b) {
    for (int back = 1; back <= Math.min(a.length(), b.length()); back++) {
      int difference = a.charAt(a.length() - back) - b.charAt(b.length() - back);
      if (difference != 0) {
        return difference;
      }
    }
    return a.length() - b.length();
  }

  /** Returns whether exactly one state has a name. */
  public boolean isUnique(String name) {
    return byName.getOrDefault(name, List.of()).size() == 1;
  }

  /** Says what is wrong with a reference that has no match or several, and how to mend it. */
  public String explain(String reference, List<Integer> matches) {
    if (matches.isEmpty()) {
      return "there is no state '" + reference + "'. " + remedy(reference);
    }
    return matches.stream()
        .limit(12)
        .map(paths::get)
        .collect(
            Collectors.joining(", ", "'" + reference + "' may mean ", ". Give more of its path."));
  }

  private String remedy(String reference) {
    String slashed = reference.replace('.', '/');
    if (reference.startsWith("#")) {
      // An id of another tool may start with the machine's name.
      String rest = slashed.substring(1);
      String below = rest.substring(rest.indexOf('/') + 1);
      String meant = matches(rest, 0, 0).isEmpty() ? below : rest;
      return "States have no ids, and are named by the end of their path. "
          + (matches(meant, 0, 0).isEmpty()
              ? Names.suggest(lastName(rest), byName.keySet())
              : "Write '" + meant + "'.");
    }
    if (!slashed.equals(reference) && slashed.length() > 1 && !matches(slashed, 0, 0).isEmpty()) {
      return "Paths use '/': write '" + slashed + "'.";
    }
    return (slashed.equals(reference) ? "" : "Paths use '/', and hold no '.' or '..'. ")
        + Names.suggest(
            reference, slashed.contains("/") ? paths.subList(1, paths.size()) : byName.keySet());
  }

  private static String lastName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
