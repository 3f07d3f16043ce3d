package dev.hfsm.runtime.internal.executor;

import dev.hfsm.table.internal.Rows;
import java.util.Comparator;

/** Sixty-four rows of one machine, whose entities lie close together in the heap. */
public final class Page {
  /** The one order between entities goes by this, and within a page by the row. */
  public static final Comparator<Page> ORDER =
      Comparator.<Page>comparingInt(page -> page.block.number)
          .thenComparing(page -> page.crowd.chart.name())
          .thenComparingInt(page -> page.ordinal);

  /** Its number in the world. With a lane it makes a row's <em>place</em>. */
  public final int id;

  /** Its number in its table. */
  public final int index;

  public final Block block;

  /** Its position among the pages that its machine may have in its block. */
  public final int ordinal;

  /** Changes when the machine is replaced. */
  public Crowd crowd;

  Page(int id, Crowd crowd, int index, Block block, int ordinal) {
    this.id = id;
    this.crowd = crowd;
    this.index = index;
    this.block = block;
    this.ordinal = ordinal;
  }

  public int row(int place) {
    return index << Rows.SHIFT | Rows.lane(place);
  }

  /** Returns a row's position among those that its machine may have in its block. */
  public int position(int row) {
    return ordinal << Rows.SHIFT | Rows.lane(row);
  }

  public int place(int row) {
    return id << Rows.SHIFT | Rows.lane(row);
  }
}
