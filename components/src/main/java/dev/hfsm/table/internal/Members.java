package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.StateNode;
import java.util.Arrays;

/** The rows in which each state is active. A page's words lie together, as one walk reads them. */
public final class Members extends Column {
  private final int[] counts;
  private long[] words = {};

  Members(Columns owner, int states) {
    super(owner);
    counts = new int[states];
    reserve();
  }

  public long of(int state, int page) {
    return words[page * counts.length + state];
  }

  public int count(StateNode state) {
    return counts[state.index];
  }

  public void add(StateNode state, int page, long rows) {
    int at = page * counts.length + state.index;
    counts[state.index] += Long.bitCount(rows & ~words[at]);
    words[at] |= rows;
  }

  public void remove(StateNode state, int page, long rows) {
    int at = page * counts.length + state.index;
    counts[state.index] -= Long.bitCount(rows & words[at]);
    words[at] &= ~rows;
  }

  @Override
  void grow(int capacity) {
    words = Arrays.copyOf(words, Math.multiplyExact(Rows.page(capacity), counts.length));
  }

  @Override
  void clear(int row) {
    // A row is in no state by the time that it is released.
  }

  @Override
  void copyFrom(Column twin) {
    Members source = (Members) twin;
    copyPadded(source.words, words);
    System.arraycopy(source.counts, 0, counts, 0, counts.length);
  }
}
