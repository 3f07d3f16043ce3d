package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.StatePaths;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A definition's states in document order, and what references to them mean. */
public final class Outline {
  public final List<StateDef> states;

  private final IdentityHashMap<StateDef, Integer> indices;
  private final StatePaths paths;

  private Outline(
      List<StateDef> states, IdentityHashMap<StateDef, Integer> indices, List<String> paths) {
    this.states = states;
    this.indices = indices;
    this.paths = new StatePaths(paths);
  }

  /** Outlines a state as if it were the root. Gives null, after an error, beyond a limit. */
  public static @Nullable Outline of(StateDef top, Problems problems) {
    List<StateDef> states = top.withDescendants();
    IdentityHashMap<StateDef, Integer> indices = new IdentityHashMap<>();
    List<String> paths = new ArrayList<>();
    int[] depths = new int[states.size()];
    int length = 0;
    for (StateDef state : states) {
      int index = paths.size();
      Integer parent = indices.get(state.parent);
      indices.put(state, index);
      paths.add(parent == null ? "/" : StatePaths.join(paths.get(parent), state.name.value()));
      depths[index] = parent == null ? 0 : depths[parent] + 1;
      length += paths.get(index).length();
      String excess =
          length > InputLimits.PATHS_LENGTH
              ? "the states' paths together are longer than the limit of "
                  + InputLimits.PATHS_LENGTH
                  + " characters. Shorten the names, or flatten the machine."
              : excess(index, depths[index], state.name.value());
      if (excess != null) {
        problems.error(state.name.place(), excess);
        return null;
      }
    }
    return new Outline(states, indices, paths);
  }

  /** Says which limit a state is beyond, or gives null. */
  public static @Nullable String excess(int index, int depth, String name) {
    if (index >= Limits.STATES) {
      return "the machine has more than the limit of " + Limits.STATES + " states. Split it.";
    } else if (depth > Limits.DEPTH) {
      return "the state "
          + Problems.quote(name)
          + " lies deeper than the limit of "
          + Limits.DEPTH
          + " levels. Flatten the machine.";
    } else if (name.length() > InputLimits.NAME_LENGTH) {
      return Spelling.tooLong(name);
    }
    return null;
  }

  /** Returns a state's index, or {@link ChartSpec#NONE} for null. */
  int index(@Nullable StateDef state) {
    return indices.getOrDefault(state, ChartSpec.NONE);
  }

  /** Returns the index of the sibling after a state, or {@link ChartSpec#NONE}. */
  int nextSibling(StateDef state) {
    int next = index(state) + state.withDescendants().size();
    return next < states.size() && states.get(next).parent == state.parent ? next : ChartSpec.NONE;
  }

  /**
   * Returns the one state that a reference means, or null.
   *
   * @param amongChildren whether the holder's children win, rather than its siblings
   */
  public @Nullable StateDef find(
      Code.@Nullable Source reference, StateDef holder, boolean amongChildren) {
    if (reference == null) {
      return null;
    }
    List<Integer> matches =
        matches(reference.text().value(), reference.origin(), holder, amongChildren);
    return matches.size() == 1 ? states.get(matches.get(0)) : null;
  }

  /** Does as {@link #find}, and reports why there is no one state. */
  @Nullable StateDef resolve(
      Code.Source reference, StateDef holder, boolean amongChildren, Problems problems) {
    if (problems.isFull()) {
      return null;
    }
    StateDef found = find(reference, holder, amongChildren);
    if (found == null) {
      String name = reference.text().value();
      problems.error(
          reference.place(),
          name.length() > InputLimits.NAME_LENGTH
              ? "there is no one state " + Problems.quote(name) + ". Check its path."
              : paths.explain(name, matches(name, reference.origin(), holder, amongChildren)));
    }
    return found;
  }

  private List<Integer> matches(
      String reference, Origin origin, StateDef holder, boolean amongChildren) {
    StateDef home = amongChildren || holder == origin.top ? holder : holder.parent;
    return paths.matches(reference, index(home), index(origin.top));
  }
}
