package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.plan.Site;
import dev.hfsm.runtime.internal.plan.Vigil;
import dev.hfsm.table.internal.Rows;
import it.unimi.dsi.fastutil.ints.IntArrayList;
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

  /** Lists one row's questions, as a {@link Vigil} has them. */
  void list(int row, IntArrayList questions) {
    questions.clear();
    for (int step = 0; step < size; step++) {
      if ((asked[step] & Rows.bit(row)) != 0) {
        questions.add(Vigil.question(sites[step], (holding[step] & Rows.bit(row)) != 0));
      }
    }
  }
}
