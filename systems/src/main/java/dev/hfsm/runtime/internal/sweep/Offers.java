package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.Context;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.Check;
import dev.hfsm.runtime.internal.code.TransitionCode;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.RowSet;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of a transition whose event and condition hold for a row. */
final class Offers {
  private final Crowd crowd;
  private final Table table;
  private final Context context;

  /** The rows for which the transition at hand is a held one that may go now. */
  private final RowSet released;

  /** Pairs of a row and a chosen transition that uses up triggers. */
  private final IntArrayList usingUp = new IntArrayList();

  private int pass;

  Offers(Crowd crowd) {
    this.crowd = crowd;
    this.table = crowd.table;
    this.context = crowd.context;
    released = new RowSet(table.scratch);
  }

  void beginPass() {
    pass = crowd.engine.nextSerial();
    context.selecting = true;
  }

  void endPass() {
    context.selecting = false;
    crowd.answers.endPass();
    for (int i = 0; i < usingUp.size(); i += 2) {
      for (TriggerValues trigger : crowd.program.transition(usingUp.getInt(i + 1)).usesUp) {
        trigger.clear(usingUp.getInt(i));
      }
    }
    usingUp.clear();
  }

  /** Moves the rows that hold a transition, and may now take it, to the front of a range. */
  int released(TransitionCode transition, int[] rows, int from, int to) {
    int end = from;
    for (int i = from; i < to; i++) {
      int row = rows[i];
      try {
        if (crowd.holds.entryOf(row, transition.node) != RowQueue.END) {
          table.sleep.wake(row);
          if (crowd.holds.mayGo(row, transition.node)) {
            released.add(row);
            end = Check.sort(rows, i, end, 1);
          }
        }
      } catch (Throwable cause) {
        crowd.fault(row, cause);
      }
    }
    return end;
  }

  Outcome offer(int row, TransitionCode transition) {
    boolean wasHeld = released.contains(row);
    if (wasHeld) {
      released.remove(row);
    }
    if (table.faulted.contains(row)) {
      return Outcome.PASS_ENDS;
    }
    if (row == crowd.inspection.row) {
      crowd.inspection.observer.accept(transition.node);
    }
    try {
      return judge(row, transition, wasHeld);
    } catch (Throwable cause) {
      crowd.fault(row, cause);
      return Outcome.PASS_ENDS;
    }
  }

  private Outcome judge(int row, TransitionCode transition, boolean wasHeld) {
    TransitionNode node = transition.node;
    StateNode target = node.target;
    if (target != null
        && node.isAny()
        && !node.spec.reenter()
        && table.paths.isActive(row, target)) {
      return Outcome.LIST_ENDS;
    }
    if (target != null
        && crowd.changes.obstacle(row, node.scope, target, node.spec.kind() == Transition.Kind.PUSH)
            != null) {
      return Outcome.LIST_GOES_ON;
    }
    boolean onEvent = transition.event != ChartSpec.NONE;
    float payload = onEvent ? context.payload(row) : 0;
    Object message = onEvent ? context.message(row) : null;
    if (crowd.program.holdsTransitions && !wasHeld && !crowd.holds.mayGo(row, node)) {
      // One that would have lost to an earlier choice is not kept for later either.
      if (!crowd.choices.conflicts(row, node)) {
        crowd.holds.hold(row, node, pass, payload, message);
      }
      return Outcome.LIST_GOES_ON;
    }
    if (crowd.choices.conflicts(row, node)) {
      return Outcome.LIST_ENDS;
    }
    if (wasHeld) {
      int entry = crowd.holds.entryOf(row, node);
      payload = table.held.payload.get(entry);
      message = table.held.message.get(entry);
      table.held.remove(row, entry);
    }
    choose(row, transition, payload, message);
    // A scope outside all parallel states overlaps that of every other active source.
    return node.scope.inParallel ? Outcome.LIST_ENDS : Outcome.PASS_ENDS;
  }

  private void choose(int row, TransitionCode transition, float payload, @Nullable Object message) {
    double overshoot = 0;
    if (transition.carry != null) {
      context.atConditionOf(transition.node);
      double late = transition.carry.overshoot(row);
      overshoot = late > 0 ? Math.min(late, context.delta(row)) : 0;
    }
    crowd.choices.add(row, transition.node, payload, message, overshoot);
    if (transition.usesUp.length > 0) {
      usingUp.add(row);
      usingUp.add(transition.node.index);
    }
  }

  enum Outcome {
    LIST_GOES_ON,
    LIST_ENDS,
    PASS_ENDS
  }
}
