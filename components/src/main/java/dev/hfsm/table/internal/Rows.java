package dev.hfsm.table.internal;

/**
 * Rows come in pages of 64, so that a set of a page's rows is one long. The engine works on such
 * masks, and one row is a mask of one bit.
 */
public final class Rows {
  public static final int PER_PAGE = Long.SIZE;
  public static final int SHIFT = 6;

  private Rows() {}

  public static int page(int row) {
    return row >>> SHIFT;
  }

  /** Returns how many masks so many rows take, of which there is at least one. */
  public static int pagesFor(int rows) {
    return page(rows - 1) + 1;
  }

  /** Returns a row's position in its page. */
  public static int lane(int row) {
    return row & (PER_PAGE - 1);
  }

  public static long bit(int row) {
    return 1L << row;
  }

  /** Returns the lowest row of a mask that is not empty. */
  public static int first(int page, long rows) {
    return (page << SHIFT) + Long.numberOfTrailingZeros(rows);
  }

  /** Returns the rows of a page that come after one. */
  public static long after(int row) {
    return -2L << row;
  }
}
