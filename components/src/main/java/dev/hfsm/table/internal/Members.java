package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.StateNode;
import java.util.Arrays;

/** The rows in which each state is active. A page's words lie together, as one walk reads them. */
public final class Members extends Column {
  private final int[] counts;
  private final int stride;
  private long[] words = {};

  /** By page, the rows whose states and pace are as they were when they were marked. */
  private long[] marks = {};

  Members(Columns owner, int states) {
    super(owner);
    counts = new int[states];
    stride = states;
    reserve();
  }

  public long of(int state, int page) {
    return words[page * stride + state];
  }

  public int count(StateNode state) {
    return counts[state.index];
  }

  public void add(int state, int page, long rows) {
    int at = page * stride + state;
    counts[state] += Long.bitCount(rows & ~words[at]);
    words[at] |= rows;
    unmark(page, rows);
  }

  public void remove(int state, int page, long rows) {
    int at = page * stride + state;
    counts[state] -= Long.bitCount(rows & words[at]);
    words[at] &= ~rows;
    unmark(page, rows);
  }

  /** Marks some rows, and returns those of them that have changed since their last mark. */
  public long mark(int page, long rows) {
    long changed = rows & ~marks[page];
    // Other threads have pages in the same cache line.
    if (changed != 0) {
      marks[page] |= rows;
    }
    return changed;
  }

  public long marked(int page) {
    return marks[page];
  }

  public void unmark(int page, long rows) {
    marks[page] &= ~rows;
  }

  @Override
  void grow(int capacity) {
    words = Arrays.copyOf(words, Math.multiplyExact(Rows.page(capacity), stride));
    marks = Arrays.copyOf(marks, Rows.page(capacity));
  }

  @Override
  void clear(int row) {
    // A row is in no state by the time that it is released.
  }

  @Override
  void copyFrom(Column twin) {
    Members source = (Members) twin;
    copyPadded(source.words, words);
    copyPadded(source.marks, marks);
    System.arraycopy(source.counts, 0, counts, 0, counts.length);
  }
}
