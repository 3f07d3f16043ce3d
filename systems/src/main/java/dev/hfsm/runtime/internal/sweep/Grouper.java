package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.table.internal.ShortColumn;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;

/**
 * Sorts a range of rows by an FSM's current child, in time that follows the rows and not the
 * children. The groups are kept on a stack, since a pass goes on to sort each of them again.
 */
final class Grouper {
  /** The key of the rows that have no current child. It is the root's index, which is no child. */
  static final int NO_CHILD = 0;

  private static final int LANE_BITS = 12;

  /** The most rows that a lane can count. */
  static final int LANE_ROWS = (1 << LANE_BITS) - 1;

  private final Table table;
  private final int[] counts;

  /** By key, where its lane begins in a long. */
  private final int[] lanes;

  private int[] keys = {};
  private int[] sorted = {};
  private final int[] groupKeys;
  private final int[] groupEnds;
  private int top;

  Grouper(Table table) {
    this.table = table;
    StateNode[] states = table.chart.states;
    counts = new int[states.length];
    lanes = new int[states.length];
    Arrays.setAll(lanes, key -> key == NO_CHILD ? 0 : (states[key].ordinal + 1) * LANE_BITS);
    groupKeys = new int[2 * states.length + 1];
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
  void group(StateNode fsm, int[] rows, int from, int to) {
    if (keys.length < to) {
      keys = new int[rows.length];
      sorted = new int[rows.length];
    }
    ShortColumn children = table.paths.children(fsm);
    // In a loop of their own, the reads of the column wait for the memory together.
    for (int i = from; i < to; i++) {
      int child = children.get(rows[i]);
      keys[i] = child & ~(child >> 31);
    }
    if (fsm.children.length < Long.SIZE / LANE_BITS && to - from <= LANE_ROWS) {
      sortInLanes(fsm, rows, from, to);
    } else {
      sortInTable(rows, from, to);
    }
    System.arraycopy(sorted, from, rows, from, to - from);
  }

  /** Keeps the counts of a few children in one register; in memory each waits for the last. */
  private void sortInLanes(StateNode fsm, int[] rows, int from, int to) {
    long sizes = 0;
    for (int i = from; i < to; i++) {
      sizes += 1L << lanes[keys[i]];
    }
    long places = 0;
    int end = from;
    for (int child = -1; child < fsm.children.length; child++) {
      int key = child < 0 ? NO_CHILD : fsm.children[child].index;
      int size = (int) (sizes >>> lanes[key]) & LANE_ROWS;
      if (size > 0) {
        places |= (long) (end - from) << lanes[key];
        end += size;
        groupKeys[top] = key;
        groupEnds[top++] = end;
      }
    }
    for (int i = from; i < to; i++) {
      int lane = lanes[keys[i]];
      sorted[from + ((int) (places >>> lane) & LANE_ROWS)] = rows[i];
      places += 1L << lane;
    }
  }

  private void sortInTable(int[] rows, int from, int to) {
    int first = top;
    for (int i = from; i < to; i++) {
      if (counts[keys[i]]++ == 0) {
        groupKeys[top++] = keys[i];
      }
    }
    int end = from;
    for (int group = first; group < top; group++) {
      int size = counts[groupKeys[group]];
      counts[groupKeys[group]] = end;
      end += size;
      groupEnds[group] = end;
    }
    for (int i = from; i < to; i++) {
      sorted[counts[keys[i]]++] = rows[i];
    }
    for (int group = first; group < top; group++) {
      counts[groupKeys[group]] = 0;
    }
  }
}
