package dev.hfsm.runtime.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The crowd and row of each entity that has a machine. */
public final class Directory {
  private @Nullable Crowd[] crowds = {};
  private int[] rows = {};

  public @Nullable Crowd crowdOf(int entity) {
    return entity >= 0 && entity < crowds.length ? crowds[entity] : null;
  }

  /** Returns the row of an entity that has a crowd. */
  public int rowOf(int entity) {
    return rows[entity];
  }

  public void put(int entity, Crowd crowd, int row) {
    if (entity >= crowds.length) {
      int length = Math.max(entity + 1, crowds.length * 2);
      crowds = Arrays.copyOf(crowds, length);
      rows = Arrays.copyOf(rows, length);
    }
    crowds[entity] = crowd;
    rows[entity] = row;
  }

  public void remove(int entity) {
    crowds[entity] = null;
  }

  /** Has {@link #rowOf} answer for an entity whose row is leaving, during that row's callback. */
  void lend(int entity, int row) {
    rows[entity] = row;
  }
}
