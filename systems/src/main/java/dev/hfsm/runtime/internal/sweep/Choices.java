package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.DoubleColumn;
import dev.hfsm.table.internal.IntColumn;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.RowSet;
import org.jspecify.annotations.Nullable;

/** The transitions that passes have chosen and that wait to be taken. */
public final class Choices {
  private final Crowd crowd;
  private final Context context;

  /** The rows that have a choice. */
  private final RowSet rows;

  /**
   * A row's first choice if it carries nothing. Most choices are such, and this is the cheapest.
   */
  private final IntColumn first;

  /** The later choices of rows with parallel states, and first ones that carry anything. */
  private final RowQueue more;

  private final DoubleColumn overshoots;
  private final Match overlapping;
  private final Match onEvent;

  public Choices(Crowd crowd) {
    this.crowd = crowd;
    this.context = crowd.context;
    rows = new RowSet(crowd.table.scratch);
    first = new IntColumn(crowd.table.scratch, ChartSpec.NONE);
    more = new RowQueue(crowd.table.scratch);
    overshoots = new DoubleColumn(more.pool, 0);
    TransitionNode[] transitions = crowd.chart.transitions;
    overlapping = (chosen, other) -> transitions[chosen].overlaps(transitions[other]);
    onEvent = (chosen, event) -> transitions[chosen].spec.event() == event;
  }

  /** Adds a row's next choice, with what its hooks will see of an event. */
  void add(
      int row,
      TransitionNode transition,
      float payload,
      @Nullable Object message,
      double overshoot) {
    if (!rows.contains(row)
        && Float.compare(payload, 0) == 0
        && message == null
        && overshoot == 0) {
      first.set(row, transition.index);
    } else {
      overshoots.set(more.append(row, transition.index, 0, 0, payload, message), overshoot);
    }
    rows.add(row);
  }

  private boolean has(int row) {
    return rows.contains(row);
  }

  /** Returns the first row at or after this one that has a choice, or {@link RowSet#END}. */
  int next(int row) {
    return rows.next(row);
  }

  /** Returns whether a row has chosen a transition whose scope overlaps that of this one. */
  boolean conflicts(int row, TransitionNode transition) {
    return has(row) && any(row, transition.index, overlapping);
  }

  /** Returns whether a row has chosen a transition on an event. */
  boolean hasOnEvent(int row, int event) {
    return any(row, event, onEvent);
  }

  private boolean any(int row, int wanted, Match match) {
    boolean found = first.get(row) != ChartSpec.NONE && match.test(first.get(row), wanted);
    for (int entry = more.first(row);
        entry != RowQueue.END && !found;
        entry = more.next(row, entry)) {
      found = match.test(more.what.get(entry), wanted);
    }
    return found;
  }

  /** Once the convoys have moved, takes all other choices in the order of the rows, and settles. */
  public void takeAll() {
    crowd.convoys.arriveAll();
    for (int row = rows.next(0); row != RowSet.END; row = rows.next(row + 1)) {
      take(row);
      crowd.deferred.settle(row);
    }
    crowd.deferred.settleAll();
  }

  /** Takes a row's choices, as one step. */
  public void take(int row) {
    try {
      int index = first.get(row);
      if (index != ChartSpec.NONE) {
        first.set(row, ChartSpec.NONE);
        take(row, index, 0, null, 0);
      }
      for (int entry = more.first(row); entry != RowQueue.END; entry = more.first(row)) {
        int next = more.what.get(entry);
        float payload = more.payload.get(entry);
        Object message = more.message.get(entry);
        double overshoot = overshoots.get(entry);
        more.remove(row, entry);
        take(row, next, payload, message, overshoot);
      }
    } catch (Throwable cause) {
      crowd.fault(row, cause);
    }
    rows.remove(row);
    context.endChange(row);
  }

  private void take(
      int row, int transition, float payload, @Nullable Object message, double overshoot) {
    if (!crowd.table.leaving.contains(row)) {
      context.beginChange(row, payload, message, false);
      crowd.changes.take(row, crowd.program.transition(transition), overshoot);
    }
  }

  public void discard(int row) {
    rows.remove(row);
    first.set(row, ChartSpec.NONE);
    more.clear(row);
  }

  private interface Match {
    boolean test(int chosen, int wanted);
  }
}
