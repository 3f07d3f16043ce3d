package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;

/** The conditions that the pass at hand has asked the game, in order, with the answers. */
final class Trail {
  private int[] sites = new int[8];
  private long[] asked = new long[sites.length];
  private long[] holding = new long[sites.length];
  private int size;

  /** The rows that have asked anything. */
  long rows;

  void clear() {
    size = 0;
    rows = 0;
  }

  void add(Site site, long some, long answers) {
    if (size == sites.length) {
      sites = Arrays.copyOf(sites, 2 * size);
      asked = Arrays.copyOf(asked, 2 * size);
      holding = Arrays.copyOf(holding, 2 * size);
    }
    sites[size] = site.index;
    asked[size] = some;
    holding[size++] = answers;
    rows |= some;
  }

  int size() {
    return size;
  }

  boolean wasAsked(int step, int row) {
    return (asked[step] & Rows.bit(row)) != 0;
  }

  int site(int step) {
    return sites[step];
  }

  boolean answer(int step, int row) {
    return (holding[step] & Rows.bit(row)) != 0;
  }
}
