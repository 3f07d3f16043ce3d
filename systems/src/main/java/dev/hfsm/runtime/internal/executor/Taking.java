package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Op;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Rows;

/**
 * Takes the transitions that rows have chosen. Rows with the same choice go one after another, and
 * that order is the same whether or not they can be moved in bulk.
 */
public final class Taking {
  private Taking() {}

  /**
   * Takes the choices of some rows of the executor's page, each as one step. The caller settles.
   */
  public static void take(Executor x, long rows) {
    Choices choices = x.crowd.pending.choices;
    long carrying = x.carrying;
    for (long rest = rows & choices.rows(x.page); rest != 0; ) {
      int first = Rows.first(x.page, rest);
      long group = choices.likeFirst(x.page, rest);
      rest ^= group;
      TransitionPlan transition = choices.transition(first, 0);
      StatePlan destination = choices.wasHeld(first, 0) ? null : x.plan.destination(transition);
      if (destination == null) {
        takeOneByOne(x, group, carrying);
      } else {
        takeTogether(x, transition, destination, group, carrying);
      }
    }
    x.carrying = carrying;
  }

  private static void takeTogether(
      Executor x, TransitionPlan transition, StatePlan destination, long group, long carrying) {
    Stage stage = x.stage;
    boolean entriesHeard = stage.listeners.needEveryEntry();
    boolean entersSeveral = destination.node.depth > transition.node.scope.depth + 1;
    long heard =
        stage.listeners.needEveryChange()
                || (entriesHeard && entersSeveral)
                || stage.observer != null
            ? group
            : x.crowd.watched.singledOut(x.page, destination.node);
    long plain = x.table.plain(x.page, group & ~heard & x.live);
    long shown = transition.event == ChartSpec.NONE ? 0 : carrying;
    x.arrived = plain;
    if (plain != 0) {
      x.crowd.pending.choices.discard(x.page, plain);
      x.carrying = shown;
      moveTogether(x, transition, destination, plain);
    }
    if (plain != group) {
      x.postponed = destination.index;
      takeOneByOne(x, group ^ plain, carrying);
      x.postponed = ChartSpec.NONE;
    }
    x.carrying = shown;
    boolean together = plain == group && destination.greetsTogether && !entriesHeard;
    if (!together || destination.hook(Hook.ENTER).length > 0) {
      greet(x, destination, x.arrived, together);
    }
  }

  /**
   * Runs a transition's operations for plain rows, up to the last enter hook. No callback is among
   * them, so the way follows from the leaf that a row is in.
   */
  private static void moveTogether(
      Executor x, TransitionPlan transition, StatePlan destination, long rows) {
    StatePlan[] states = x.plan.states;
    TransitionNode node = transition.node;
    int top = node.scope.depth + 1;
    for (long rest = rows; rest != 0; ) {
      StateNode leaf = node.state;
      long group = rest;
      if (leaf.children.length > 0) {
        leaf = states[x.paths.leaf(Rows.first(x.page, rest))].node;
        group = leaf.children.length > 0 ? rest & -rest : Walk.group(x, leaf.index, rest);
      }
      rest ^= group;
      x.paths.previous.setAll(x.page, group, leaf.index);
      for (int depth = leaf.depth; depth >= top; depth--) {
        StatePlan state = states[leaf.lineage[depth].index];
        Actions.run(x, state.exitingTogether, group);
        if (depth > top) {
          Leaving.vacate(x, state, group);
        } else {
          Leaving.vacateForSibling(x, state, group);
        }
      }
    }
    Actions.run(x, transition.actions, rows);
    StateNode[] way = destination.node.lineage;
    for (int depth = top; depth < way.length; depth++) {
      StatePlan state = states[way[depth].index];
      Entering.occupy(
          x, state, rows, state.node == node.target ? node.spec.label() : ChartSpec.NONE);
      if (state != destination) {
        Actions.run(x, state.enteringTogether, rows);
      }
    }
    x.paths.knownLeaf.setAll(x.page, rows, destination.index);
    x.table.sleep.awake.addAll(x.page, rows);
  }

  /** Ends the steps of rows that have arrived in a state. */
  private static void greet(Executor x, StatePlan state, long rows, boolean together) {
    long greeted = 0;
    if (together) {
      Op[] hook = state.hook(Hook.ENTER);
      beginGreeting(x);
      x.at(state.index, Activity.ENTER);
      greeted = rows & x.live;
      if (hook.length == 1 && hook[0].kind == Op.Kind.CALL) {
        greeted = Actions.call(x, hook[0].site(), greeted);
      } else {
        Actions.run(x, hook, greeted);
      }
      Lifecycle.endStep(x);
    } else {
      for (long rest = rows & x.live; rest != 0; rest &= (rest - 1) & x.live) {
        greeted |= rest & -rest;
        x.beginChange(Rows.first(x.page, rest), false);
        beginGreeting(x);
        try {
          Entering.greet(x, state);
        } catch (Throwable cause) {
          x.fail(cause);
        }
        Lifecycle.endStep(x);
      }
    }
    // A row that was removed before its turn has not entered the state, and so must not exit it.
    if (greeted != rows) {
      Leaving.vacate(x, state, rows ^ greeted);
    }
  }

  private static void beginGreeting(Executor x) {
    x.changing = true;
    x.cause = Cause.BEGAN.ordinal();
    x.other = Executor.PREVIOUS;
  }

  private static void takeOneByOne(Executor x, long rows, long carrying) {
    Choices choices = x.crowd.pending.choices;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      x.carrying = carrying;
      float payload = x.payloadOf(row);
      Object message = x.messageOf(row);
      try {
        for (int position = 0; position < choices.count(row) && x.isLive(row); position++) {
          TransitionPlan transition = choices.transition(row, position);
          x.beginChange(row, false);
          if (choices.wasHeld(row, position)) {
            release(x, row, transition);
          } else if (transition.event == ChartSpec.NONE) {
            x.carry(row, 0, null);
          } else {
            x.carry(row, payload, message);
          }
          double carried = transition.carry == null ? 0 : choices.overshoot(row, position);
          Changes.take(x, transition, carried);
        }
      } catch (Throwable cause) {
        x.fail(cause);
      }
      choices.discard(x.page, Rows.bit(row));
      if (!x.table.pushes.isEmpty(row)) {
        x.crowd.pending.unsettled.add(row);
      }
      Lifecycle.endStep(x);
    }
  }

  /** Takes a transition out of the held ones, with what it was held with. */
  private static void release(Executor x, int row, TransitionPlan transition) {
    RowQueue held = x.table.held;
    int entry = Holds.entryOf(x.table, row, transition.node);
    x.carry(row, held.payload.get(entry), held.message.get(entry));
    held.remove(row, entry);
  }
}
