package dev.hfsm.runtime.internal.code;

import dev.hfsm.table.internal.RowSet;

/** Holds for the rows in a set, or for those that are not. */
record Member(RowSet set, boolean wanted) implements Sieve {
  @Override
  public boolean holds(int row) {
    return set.contains(row) == wanted;
  }

  @Override
  public long mask(int[] rows, int from, int to) {
    long mask = set.mask(rows, from, to);
    return wanted ? mask : ~mask & (-1L >>> (Long.SIZE - (to - from)));
  }
}
