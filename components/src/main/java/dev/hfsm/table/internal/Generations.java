package dev.hfsm.table.internal;

import dev.hfsm.chart.EntityVar;
import java.util.Arrays;

/** Tells an entity from the later owners of its id. Artemis reuses ids and keeps no such count. */
public final class Generations {
  private int[] counts = {};

  /** How many entities have been deleted. */
  public long deletions;

  /** Returns how often an entity of this id has been deleted. */
  public int of(int entity) {
    return entity < counts.length ? counts[entity] : 0;
  }

  public void deleted(int entity) {
    if (entity >= counts.length) {
      counts = Arrays.copyOf(counts, Math.max(entity + 1, counts.length * 2));
    }
    counts[entity]++;
    deletions++;
  }

  /** Returns what names the present owner of an id, and no other. */
  public long reference(int entity) {
    return entity == EntityVar.NONE ? EntityVar.NONE : (long) of(entity) << Integer.SIZE | entity;
  }

  /** Returns the id of a reference, or {@link EntityVar#NONE} if that entity has been deleted. */
  public int resolve(long reference) {
    int entity = (int) reference;
    return reference(entity) == reference ? entity : EntityVar.NONE;
  }

  /** Becomes a copy of counts that this was a copy of before, if of any. */
  public void catchUp(Generations later) {
    if (deletions != later.deletions) {
      if (counts.length < later.counts.length) {
        counts = new int[later.counts.length];
      }
      System.arraycopy(later.counts, 0, counts, 0, later.counts.length);
      deletions = later.deletions;
    }
  }
}
