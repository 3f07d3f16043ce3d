package dev.hfsm.runtime.internal.executor;

import dev.hfsm.table.internal.Rows;

/** The pass that an executor is running, as masks of its page. */
final class Pass {
  /** The event whose transitions compete, or none. */
  int event;

  /** Whether polled transitions compete. */
  boolean polled;

  /** Tells the transitions that this pass holds from those of earlier ones. */
  int serial;

  /** The rows that can still choose. */
  long open;

  /** The rows that have chosen a transition on the event. */
  long choseOnEvent;

  /** The rows that have asked something which can change unannounced, and so cannot sleep. */
  long restless;

  /** Whether conditions go into the trail, so that asking them makes no row restless. */
  boolean trailing;

  final Trail trail = new Trail();

  /** By lane, what the measure at hand has given. */
  final float[] measured = new float[Rows.PER_PAGE];

  /** When the earliest timer that a glance has passed runs out. */
  double alarm;

  /** The rows whose roster has some answers of this pass, and those that had the last one. */
  long told;

  long recalled;

  /** The rows for which batch code gave no answer in the leaf at hand. */
  long silent;

  /** Whether a row that needs batch code waits until all others have come that far. */
  boolean gathering;

  long waiting;

  // What keeps the transition at hand from rows whose condition holds. See Verdicts.
  long alreadyActive;
  long blocked;
  long onStack;
  long held;
  long outranked;
}
