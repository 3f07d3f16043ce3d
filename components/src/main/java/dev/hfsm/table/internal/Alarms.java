package dev.hfsm.table.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The earliest time at which each row wants to be woken, in a tree of minima with one cache line to
 * a node. Ringing costs in proportion to the alarms that are due.
 */
final class Alarms extends Column {
  private static final int FAN_SHIFT = 3;
  private static final int FAN = 1 << FAN_SHIFT;
  private static final long NEVER = Long.MAX_VALUE;

  /** Level 0 has the rows. Times are the bits of doubles of at least 0, which order as longs do. */
  private long[][] levels = {{}};

  /** By level, the nodes that have something due in the ringing at hand. */
  private RowList[] due = {};

  Alarms(Columns owner) {
    super(owner);
  }

  /** Brings a row's alarm forward to a time. An alarm that rings in vain does no harm. */
  void ringBy(int row, double time) {
    if (row >= levels[0].length) {
      allocate();
    }
    long bits = time > 0 ? Double.doubleToRawLongBits(time) : 0;
    int index = row;
    for (long[] level : levels) {
      if (level[index] <= bits) {
        return;
      }
      level[index] = bits;
      index >>>= FAN_SHIFT;
    }
  }

  /**
   * Adds the rows whose time has come to a set, and forgets their alarms. It goes level by level,
   * so that the reads of one level wait for the memory together.
   */
  void ring(double now, RowSet woken) {
    if (levels[0].length == 0) {
      return;
    }
    long bits = Double.doubleToRawLongBits(now);
    int top = levels.length - 1;
    due[top].setTo(0);
    for (int level = top; level > 0; level--) {
      listDue(levels[level], due[level], bits, due[level - 1]);
    }
    for (int i = 0; i < due[0].size; i++) {
      int first = due[0].rows[i] << FAN_SHIFT;
      long rung = silenceDue(levels[0], first, bits);
      if (rung != 0) {
        woken.addBits(first >>> RowSet.SHIFT, rung << first);
      }
    }
    for (int level = 0; level < top; level++) {
      for (int i = 0; i < due[level].size; i++) {
        int node = due[level].rows[i];
        levels[level + 1][node] = earliest(levels[level], node << FAN_SHIFT);
      }
    }
  }

  /** Forgets the alarms of a node's rows that are due, and returns a bit for each. */
  private static long silenceDue(long[] times, int first, long now) {
    long mask = 0;
    for (int i = FAN - 1; i >= 0; i--) {
      long isDue = ~(now - times[first + i]) >> 63;
      times[first + i] |= isDue & NEVER;
      mask = mask << 1 | (isDue & 1);
    }
    return mask;
  }

  private static void listDue(long[] times, RowList nodes, long now, RowList out) {
    out.reserve(nodes.size * FAN);
    int[] indices = out.rows;
    int count = 0;
    for (int node = 0; node < nodes.size; node++) {
      int first = nodes.rows[node] << FAN_SHIFT;
      for (int i = 0; i < FAN; i++) {
        indices[count] = first + i;
        count += (int) (~(now - times[first + i]) >>> 63);
      }
    }
    out.size = count;
  }

  /** Pairs the times up, since a chain of seven minima would wait for each in turn. */
  private static long earliest(long[] times, int first) {
    return min(
        min(min(times[first], times[first + 1]), min(times[first + 2], times[first + 3])),
        min(min(times[first + 4], times[first + 5]), min(times[first + 6], times[first + 7])));
  }

  /** Has no branch, which would be mispredicted. Times are never negative. */
  private static long min(long a, long b) {
    long gap = a - b;
    return b + (gap & gap >> 63);
  }

  private void allocate() {
    long[] rows = never(claimCapacity());
    System.arraycopy(levels[0], 0, rows, 0, levels[0].length);
    List<long[]> tree = new ArrayList<>(List.of(rows));
    for (long[] below = rows; below.length > FAN; below = tree.get(tree.size() - 1)) {
      long[] above = never(below.length / FAN);
      for (int node = 0; node < below.length / FAN; node++) {
        above[node] = earliest(below, node * FAN);
      }
      tree.add(above);
    }
    levels = tree.toArray(long[][]::new);
    due = Stream.generate(RowList::new).limit(levels.length).toArray(RowList[]::new);
  }

  private static long[] never(int length) {
    long[] times = new long[(length + FAN - 1) & -FAN];
    Arrays.fill(times, NEVER);
    return times;
  }

  @Override
  void clear(int row) {
    if (row < levels[0].length) {
      levels[0][row] = NEVER;
    }
  }

  @Override
  void copyFrom(Column twin) {
    long[][] source = ((Alarms) twin).levels;
    if (levels[0].length < source[0].length) {
      allocate();
    }
    for (int level = 0; level < levels.length; level++) {
      long[] times = levels[level];
      int copied = level < source.length ? source[level].length : 0;
      Arrays.fill(times, copied, times.length, NEVER);
      if (copied > 0) {
        System.arraycopy(source[level], 0, times, 0, copied);
      } else if (level > 0) {
        times[0] = earliest(levels[level - 1], 0);
      }
    }
  }
}
