package dev.hfsm.table.internal;

/**
 * Where each row stands among all entities of the world that have a machine. A seat serves one
 * entity after another; a <em>tenure</em> is the seat in the high half of a long, and the number of
 * its earlier holders in the low. Unlike an id, it is the same in a replay and after a load.
 */
public final class Seats {
  /** Counted from the first seat of the row's block. */
  private final ShortColumn inBlock;

  private final IntColumn earlierHolders;
  private final IntColumn firstByPage;

  Seats(Columns columns, Columns byPage) {
    inBlock = new ShortColumn(columns, 0);
    inBlock.reserve();
    earlierHolders = new IntColumn(columns, 0);
    firstByPage = new IntColumn(byPage, 0);
  }

  public static long tenure(int seat, int earlierHolders) {
    return (long) seat << Integer.SIZE | Integer.toUnsignedLong(earlierHolders);
  }

  public static int seat(long tenure) {
    return (int) (tenure >>> Integer.SIZE);
  }

  public static int earlierHolders(long tenure) {
    return (int) tenure;
  }

  public void assign(int row, long tenure, int firstOfBlock) {
    inBlock.set(row, seat(tenure) - firstOfBlock);
    earlierHolders.set(row, earlierHolders(tenure));
    firstByPage.set(Rows.page(row), firstOfBlock);
  }

  public int inBlock(int row) {
    return inBlock.array()[row];
  }

  public long tenureOf(int row) {
    return tenure(firstByPage.get(Rows.page(row)) + inBlock(row), earlierHolders.get(row));
  }
}
