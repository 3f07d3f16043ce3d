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

  private short[] keys = {};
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
    int count = to - from;
    if (keys.length < count) {
      keys = new short[Math.max(count, 2 * keys.length)];
      sorted = new int[keys.length];
    }
    ShortColumn children = table.paths.children(fsm);
    // In a loop of their own, the reads of the column wait for the memory together.
    for (int i = 0; i < count; i++) {
      int child = children.get(rows[from + i]);
      keys[i] = (short) (child & ~(child >> 31));
    }
    if (fsm.children.length < Long.SIZE / LANE_BITS && count <= LANE_ROWS) {
      sortInLanes(fsm, rows, from, count);
    } else {
      sortInTable(rows, from, count);
    }
    System.arraycopy(sorted, 0, rows, from, count);
  }

  /** Keeps the counts of a few children in one register; in memory each waits for the last. */
  private void sortInLanes(StateNode fsm, int[] rows, int from, int count) {
    long sizes = 0;
    for (int i = 0; i < count; i++) {
      sizes += 1L << lanes[keys[i]];
    }
    long places = 0;
    int end = 0;
    for (int child = -1; child < fsm.children.length; child++) {
      int key = child < 0 ? NO_CHILD : fsm.children[child].index;
      int size = (int) (sizes >>> lanes[key]) & LANE_ROWS;
      if (size > 0) {
        places |= (long) end << lanes[key];
        end += size;
        groupKeys[top] = key;
        groupEnds[top++] = from + end;
      }
    }
    for (int i = 0; i < count; i++) {
      int lane = lanes[keys[i]];
      sorted[(int) (places >>> lane) & LANE_ROWS] = rows[from + i];
      places += 1L << lane;
    }
  }

  private void sortInTable(int[] rows, int from, int count) {
    int first = top;
    for (int i = 0; i < count; i++) {
      if (counts[keys[i]]++ == 0) {
        groupKeys[top++] = keys[i];
      }
    }
    int end = 0;
    for (int group = first; group < top; group++) {
      int size = counts[groupKeys[group]];
      counts[groupKeys[group]] = end;
      end += size;
      groupEnds[group] = from + end;
    }
    for (int i = 0; i < count; i++) {
      sorted[counts[keys[i]]++] = rows[from + i];
    }
    for (int group = first; group < top; group++) {
      counts[groupKeys[group]] = 0;
    }
  }
}
