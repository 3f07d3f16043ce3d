package dev.hfsm.runtime.internal.executor;

import dev.hfsm.table.internal.Rows;

/**
 * The transitions that rosters have found chosen, until they are entered among the {@link Choices}.
 * That waits for the end of the walk: the rosters' long loops would drive the tables out of the
 * cache again, and only the world's thread is about to need them.
 */
public final class Decisions {
  private static final int CAPACITY = 512;

  private final Directory directory;
  private final Prefetch prefetch;

  /** Entities, which become their places when they are entered. */
  private final int[] subjects = new int[CAPACITY];

  private final int[] transitions = new int[CAPACITY];
  private int count;

  Decisions(Directory directory, Prefetch prefetch) {
    this.directory = directory;
    this.prefetch = prefetch;
  }

  void add(int entity, int transition) {
    subjects[count] = entity;
    transitions[count++] = transition;
    if (count == CAPACITY) {
      enter();
    }
  }

  /**
   * Enters them, but for the entities that a later condition has meddled with: it may have taken
   * their machine, given them another, or woken them for a pass that has chosen. No other thread
   * may be at work on their blocks.
   */
  public void enter() {
    int placed = 0;
    for (int i = 0; i < count; i++) {
      subjects[placed] = directory.placeOf(subjects[i]);
      transitions[placed] = transitions[i];
      placed += subjects[placed] == Directory.NOWHERE ? 0 : 1;
    }
    count = 0;
    prefetch.fetchToChoose(subjects, placed);
    for (int i = 0; i < placed; i++) {
      Crowd crowd = directory.crowdAt(subjects[i]);
      int row = directory.rowAt(subjects[i]);
      Choices choices = crowd.pending.choices;
      if (crowd.table.rostered.contains(row) && !choices.has(row, 0)) {
        choices.addFirst(Rows.page(row), Rows.bit(row), transitions[i]);
      }
    }
  }
}
