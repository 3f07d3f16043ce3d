package dev.hfsm.runtime.internal.executor;

/** The pages of a block that are on the {@link Docket}, in order, each with its rows. */
final class Agenda {
  private static final int[] NO_PAGES = {};

  private int[] pageIds = {};
  private long[] rows = {};
  private int size;

  void list(Block block, Docket docket) {
    if (rows.length < block.pageIds.length) {
      pageIds = new int[2 * block.pageIds.length];
      rows = new long[pageIds.length];
    }
    int count = 0;
    for (int id : docket.isEmpty() ? NO_PAGES : block.pageIds) {
      long some = docket.rows(id);
      pageIds[count] = id;
      rows[count] = some;
      // A branch would be a coin toss.
      count += (int) ((some | -some) >>> 63);
    }
    size = count;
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

  void setRows(int item, long some) {
    rows[item] = some;
  }
}
