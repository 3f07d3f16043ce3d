package dev.hfsm.runtime.internal.executor;

/** The pages of a block in which a walk has work, in order, each with its rows. */
final class Agenda {
  private int[] pageIds = {};
  private long[] rows = {};
  private int size;

  void begin(Block block) {
    if (rows.length < block.pages.length) {
      pageIds = new int[2 * block.pages.length];
      rows = new long[pageIds.length];
    }
    size = 0;
  }

  /** Adds a page unless it has no rows. A branch would be a coin toss. */
  void add(int pageId, long some) {
    pageIds[size] = pageId;
    rows[size] = some;
    size += (int) ((some | -some) >>> 63);
  }

  int size() {
    return size;
  }

  int pageId(int item) {
    return pageIds[item];
  }

  long rows(int item) {
    return rows[item];
  }
}
