package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.table.internal.ShortColumn;

/**
 * Sorts a range of rows by an FSM's current child, in time that follows the rows and not the
 * children. The groups are kept on a stack, since a pass goes on to sort each of them again.
 */
final class Grouper {
  /** The key of the rows that have no current child. It is the root's index, which is no child. */
  static final int NO_CHILD = 0;

  private final int[] counts;
  private int[] keys = {};
  private int[] sorted = {};
  private final int[] groupKeys;
  private final int[] groupEnds;
  private int top;

  Grouper(ChartModel chart) {
    counts = new int[chart.states.length];
    groupKeys = new int[2 * chart.states.length + 1];
    groupEnds = new int[groupKeys.length];
  }

  int top() {
    return top;
  }

  void dropTo(int group) {
    top = group;
  }

  int key(int group) {
    return groupKeys[group];
  }

  int end(int group) {
    return groupEnds[group];
  }

  /** Sorts, and pushes one group for each child that has rows. */
  void group(ShortColumn children, int[] rows, int from, int to) {
    if (keys.length < to) {
      keys = new int[rows.length];
      sorted = new int[rows.length];
    }
    int first = top;
    count(children, rows, from, to);
    int start = from;
    for (int group = first; group < top; group++) {
      int size = counts[groupKeys[group]];
      counts[groupKeys[group]] = start;
      start += size;
      groupEnds[group] = start;
    }
    if (top - first > 1) {
      for (int i = from; i < to; i++) {
        sorted[counts[keys[i]]++] = rows[i];
      }
      System.arraycopy(sorted, from, rows, from, to - from);
    }
    for (int group = first; group < top; group++) {
      counts[groupKeys[group]] = 0;
    }
  }

  private void count(ShortColumn children, int[] rows, int from, int to) {
    // In a loop of their own, the reads of the column wait for the memory together.
    for (int i = from; i < to; i++) {
      int child = children.get(rows[i]);
      keys[i] = child & ~(child >> 31);
    }
    for (int i = from; i < to; i++) {
      if (counts[keys[i]]++ == 0) {
        groupKeys[top++] = keys[i];
      }
    }
  }
}
