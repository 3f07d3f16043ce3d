package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.Test;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.TriggerValues;

/**
 * Runs passes. It walks the chart once for a mask of rows: each FSM splits them by their current
 * child, and each condition narrows them in one loop. A pass for one entity is the same code.
 */
final class Selector {
  private Selector() {}

  /**
   * Lets rows choose. Nothing is taken.
   *
   * @param event the event whose transitions compete, or {@link ChartSpec#NONE}
   * @param polled whether polled transitions compete
   */
  static void select(Executor x, long rows, int event, boolean polled) {
    begin(x, rows, event, polled);
    visit(x, x.plan.root, rows);
    end(x, rows);
  }

  /** Runs a pass over the polled transitions of a choice state. */
  static void decide(Executor x, StatePlan choice, long rows) {
    begin(x, rows, ChartSpec.NONE, true);
    offer(x, choice.own, choice, rows);
    end(x, rows);
  }

  private static void begin(Executor x, long rows, int event, boolean polled) {
    Pass pass = x.pass;
    pass.event = event;
    pass.polled = polled;
    pass.open = rows;
    pass.restless = 0;
    pass.waiting = 0;
    x.selecting = true;
    if (!pass.gathering) {
      forgetAnswers(x, rows);
      if (x.plan.holdsTransitions && !x.isWorker) {
        pass.serial = x.stage.nextSerial();
      }
    }
  }

  static void forgetAnswers(Executor x, long rows) {
    for (Pending.Memo memo : x.crowd.pending.memos) {
      memo.known().removeAll(x.page, rows);
    }
  }

  private static void end(Executor x, long rows) {
    x.selecting = false;
    if (!x.pass.gathering) {
      x.answers.clear();
    }
    Choices choices = x.crowd.pending.choices;
    if ((rows & ~x.live) != 0) {
      choices.discard(x.page, rows & ~x.live);
    }
    if (x.plan.usesUpTriggers) {
      for (long rest = rows & choices.rows(x.page); rest != 0; rest &= rest - 1) {
        useUpTriggers(x, choices, Rows.first(x.page, rest));
      }
    }
    Lifecycle.abandonFailed(x);
  }

  private static void useUpTriggers(Executor x, Choices choices, int row) {
    for (int position = choices.count(row) - 1; position >= 0; position--) {
      for (int trigger : choices.transition(row, position).usesUp) {
        ((TriggerValues) x.table.values[trigger]).clear(row);
      }
    }
  }

  private static void visit(Executor x, StatePlan state, long rows) {
    boolean innerFirst = x.plan.innerFirst;
    if (!innerFirst && state.own.length > 0) {
      offer(x, state.own, state, rows);
    }
    if (state.offersInside) {
      long open = rows & x.pass.open & x.live;
      if (state.node.parallel) {
        visitRegions(x, state, open);
      } else {
        visitChildren(x, state, open);
      }
    }
    if (innerFirst) {
      offer(x, state.own, state, rows);
    }
  }

  private static void visitRegions(Executor x, StatePlan state, long rows) {
    for (StateNode region : state.node.children) {
      visit(x, x.plan.of(region), rows & x.paths.members.of(region.index, x.page));
    }
  }

  private static void visitChildren(Executor x, StatePlan fsm, long rows) {
    StateNode[] children = fsm.node.children;
    // Asking each child for its rows spares reading a row's record, which is seldom in the cache.
    boolean asksChildren = 2 * children.length <= Long.bitCount(rows);
    int asked = 0;
    for (long rest = rows; rest != 0 && asked < children.length; ) {
      int index = asksChildren ? children[asked++].index : Walk.child(x, fsm.node, rest);
      long group =
          asksChildren ? rest & x.paths.members.of(index, x.page) : Walk.group(x, index, rest);
      rest ^= group;
      if (index != Walk.NO_CHILD && group != 0) {
        StatePlan child = x.plan.states[index];
        if (fsm.any.length > 0 && !x.plan.innerFirst) {
          offer(x, fsm.any, child, group);
        }
        visit(x, child, group);
        if (fsm.any.length > 0 && x.plan.innerFirst) {
          offer(x, fsm.any, child, group);
        }
      }
    }
  }

  /**
   * Lets one list make its offer to each row, for the state that it counts as a list of. Being
   * long, it is compiled once and not into each level of the walk.
   */
  private static void offer(Executor x, TransitionPlan[] list, StatePlan source, long some) {
    Pass pass = x.pass;
    long rows = some & pass.open & x.live;
    for (int position = 0; position < list.length && rows != 0; position++) {
      TransitionPlan transition = list[position];
      long released = 0;
      if (x.plan.holdsTransitions && pass.polled && x.table.held.size() > 0) {
        released = Holds.mayGo(x, transition, Holds.holding(x, transition, rows));
        rows &= x.live;
      }
      long enabled = released;
      boolean isPolled = transition.event == ChartSpec.NONE;
      x.at(source.index, Activity.WHEN);
      if (isPolled ? pass.polled : transition.event == pass.event) {
        enabled |= rows == released ? 0 : Tests.filter(x, transition.when, rows & ~released);
      } else if (transition.ranksBesideEvents) {
        rows &= ~keptByRank(x, list, position, rows);
      }
      if (enabled != 0 && released == 0 && needsNoVerdict(x, transition)) {
        x.crowd.pending.choices.addFirst(x.page, enabled, transition.index);
        pass.choseOnEvent |= transition.event == pass.event ? enabled : 0;
        pass.open &= ~enabled;
        rows &= ~enabled;
      } else if (enabled != 0) {
        rows &= ~settleOffer(x, transition, source, enabled & x.live, released);
      }
      rows &= x.live;
    }
  }

  private static boolean needsNoVerdict(Executor x, TransitionPlan transition) {
    return transition.isSimple
        && transition.ranks == ChartSpec.NONE
        && x.plan.mostChoices == 1
        && x.crowd.watched.row == Cursor.NOBODY;
  }

  /** An event alone takes no polled entry, but no lower entry may displace its target either. */
  private static long keptByRank(Executor x, TransitionPlan[] list, int position, long rows) {
    long there = rows & x.paths.members.of(list[position].ranks, x.page);
    for (int lower = position + 1; there != 0 && lower < list.length; lower++) {
      if (list[lower].event == x.pass.event) {
        return Tests.filter(x, list[position].when, there);
      }
    }
    return 0;
  }

  /** Chooses or holds a transition whose condition holds, and returns the rows whose list ends. */
  private static long settleOffer(
      Executor x, TransitionPlan transition, StatePlan source, long rows, long released) {
    Pass pass = x.pass;
    Watched watched = x.crowd.watched;
    if ((rows & watched.rowIn(x.page)) != 0) {
      watched.observer.accept(transition.node);
    }
    long chosen = Verdicts.judge(x, transition, rows, released);
    // One that would have lost to an earlier choice is not kept for later either.
    for (long rest = pass.held & ~pass.outranked; rest != 0; rest &= rest - 1) {
      Holds.hold(x, Rows.first(x.page, rest), transition);
    }
    long ended = chosen | pass.alreadyActive | (pass.outranked & ~pass.held);
    Choices choices = x.crowd.pending.choices;
    choices.add(x.page, chosen & ~released, transition, false);
    choices.add(x.page, chosen & released, transition, true);
    if (transition.carry != null) {
      x.at(source.index, Activity.WHEN);
      noteOvershoots(x, transition.carry, chosen);
    }
    if (transition.event == pass.event) {
      pass.choseOnEvent |= chosen;
    }
    // A scope outside all parallel states overlaps that of every other active source.
    if (!transition.node.scope.inParallel) {
      pass.open &= ~chosen;
    }
    return ended;
  }

  private static void noteOvershoots(Executor x, Test timer, long rows) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      x.row = row;
      try {
        double late =
            x.table.clocks.now(row)
                - Tests.enteredAt(x, timer, row)
                - Terms.number(x, timer.left(), row);
        x.crowd.pending.choices.carry(row, late > 0 ? Math.min(late, x.deltaOf(row)) : 0);
      } catch (Throwable cause) {
        x.fail(cause);
      }
    }
  }
}
