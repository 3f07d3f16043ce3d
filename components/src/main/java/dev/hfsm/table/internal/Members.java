package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.StateNode;
import java.util.Arrays;

/** The rows in which each state is active. A page's words lie together, as one walk reads them. */
public final class Members extends Column {
  private final int[] counts;

  /** A page has a word for each state, and then that of its marks. */
  private final int stride;

  private long[] words = {};

  Members(Columns owner, int states) {
    super(owner);
    counts = new int[states];
    stride = states + 1;
    reserve();
  }

  public long of(int state, int page) {
    return words[page * stride + state];
  }

  public int count(StateNode state) {
    return counts[state.index];
  }

  public void add(StateNode state, int page, long rows) {
    int at = page * stride + state.index;
    counts[state.index] += Long.bitCount(rows & ~words[at]);
    words[at] |= rows;
    unmark(page, rows);
  }

  public void remove(StateNode state, int page, long rows) {
    int at = page * stride + state.index;
    counts[state.index] -= Long.bitCount(rows & words[at]);
    words[at] &= ~rows;
    unmark(page, rows);
  }

  /** Marks some rows, and returns those of them whose states have changed since their last mark. */
  public long mark(int page, long rows) {
    int at = page * stride + counts.length;
    long changed = rows & ~words[at];
    words[at] |= rows;
    return changed;
  }

  public void unmark(int page, long rows) {
    words[page * stride + counts.length] &= ~rows;
  }

  @Override
  void grow(int capacity) {
    words = Arrays.copyOf(words, Math.multiplyExact(Rows.page(capacity), stride));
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
