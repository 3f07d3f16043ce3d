package dev.hfsm.runtime.internal.executor;

import java.util.Arrays;

/**
 * The pages of a world in which the walk at hand may have work. They are found beforehand, in one
 * loop for each crowd, so that the walk never comes to the tables of idle pages.
 */
final class Docket {
  /** By the id of a page, some of its rows; or none if it is idle. */
  private long[] rows = {};

  /** The rows of all pages since the last {@link #begin}. */
  private long union;

  /** Begins a listing of all pages. Without it, {@link #isEmpty} may err towards false. */
  void begin() {
    union = 0;
  }

  boolean isEmpty() {
    return union == 0;
  }

  void makeRoom(int pages) {
    rows = Arrays.copyOf(rows, pages);
  }

  /** Says of a page whether it may have work, which any row means. */
  void put(int pageId, long some) {
    rows[pageId] = some;
    union |= some;
  }

  void add(int pageId) {
    rows[pageId] = -1;
    // Other threads read this cache line all the time.
    if (isEmpty()) {
      union = -1;
    }
  }

  boolean has(int pageId) {
    return rows[pageId] != 0;
  }

  long rows(int pageId) {
    return rows[pageId];
  }
}
