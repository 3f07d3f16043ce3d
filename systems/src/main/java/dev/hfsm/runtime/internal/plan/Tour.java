package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.StateNode;
import java.util.ArrayList;
import java.util.List;

/**
 * The order in which a sweep of one hook visits a page's states. It asks each state for its rows,
 * in document order. Below a <em>wide</em> state that would take longer than asking each row for
 * its state, so there it goes row by row.
 */
public final class Tour {
  private static final int MOST_CHILDREN = 24;

  /** The states that have the hook or are wide, but none below a wide one. */
  public final StatePlan[] stops;

  /** The same with those that lack the hook, for listeners. */
  public final StatePlan[] allStops;

  /** By state, 1 if it or a descendant has the hook. The root, which is no child, has 0. */
  public final byte[] busy;

  private final boolean[] wide;

  Tour(StatePlan[] states, Hook hook) {
    wide = new boolean[states.length];
    busy = new byte[states.length];
    int[] busyChildren = new int[states.length];
    for (int index = states.length - 1; index > 0; index--) {
      if (states[index].hook(hook).length > 0 || busyChildren[index] > 0) {
        busy[index] = 1;
        busyChildren[states[index].node.holder().index]++;
      }
    }
    List<StatePlan> visited = new ArrayList<>();
    for (int index = 0; index < states.length; ) {
      StateNode node = states[index].node;
      visited.add(states[index]);
      wide[index] = !node.parallel && busyChildren[index] > MOST_CHILDREN;
      index = wide[index] ? node.end : index + 1;
    }
    allStops = visited.toArray(StatePlan[]::new);
    stops = Audience.those(allStops, state -> state.hook(hook).length > 0 || isWide(state));
  }

  public boolean isWide(StatePlan state) {
    return wide[state.index];
  }
}
