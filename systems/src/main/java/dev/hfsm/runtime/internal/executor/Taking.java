package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.runtime.Cause;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.runtime.internal.plan.Op;
import dev.hfsm.runtime.internal.plan.Route;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.Records;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Rows;

/**
 * Takes the transitions that rows have chosen. Rows with the same choice go one after another, and
 * that order is the same whether or not they can be moved in bulk.
 */
public final class Taking {
  private static final Apart TAKE = new Apart(Taking::takeInGroups);
  private static final Apart TAKE_ONE_BY_ONE = new Apart(Taking::takeOneByOne);
  private static final Apart.With<StatePlan> GREET_ONE_BY_ONE =
      new Apart.With<>(Taking::greetOneByOne);

  private Taking() {}

  /**
   * Takes the choices of some rows of the executor's page, each as one step. The caller settles.
   */
  public static void take(Executor x, long rows) {
    TAKE.run(x, rows);
  }

  private static void takeInGroups(Executor x, long rows) {
    Choices choices = x.crowd.pending.choices;
    long carrying = x.cargo.rows;
    for (long rest = rows & choices.rows(x.page); rest != 0; rest &= choices.rows(x.page)) {
      int alike = choices.first.groupOf(Rows.first(x.page, rest));
      long group = rest & choices.first.mask(alike);
      rest ^= group;
      Route route = choices.route(alike);
      if (route == null) {
        x.cargo.rows = carrying;
        TAKE_ONE_BY_ONE.run(x, group);
      } else {
        takeTogether(x, route, group, carrying);
      }
    }
    x.cargo.rows = carrying;
  }

  private static void takeTogether(Executor x, Route route, long group, long carrying) {
    Stage stage = x.stage;
    StatePlan destination = route.destination;
    boolean entriesHeard = stage.listeners.needEveryEntry();
    long heard =
        stage.listeners.needEveryChange()
                || (entriesHeard && destination.depth > route.top)
                || stage.observer != null
            ? group
            : x.crowd.watched.singledOut(x.page, destination);
    long plain = x.table.plain(x.page, group & ~heard & x.live);
    long shown = route.onEvent ? carrying : 0;
    x.arrived = plain;
    if (plain != 0) {
      x.crowd.pending.choices.first.remove(x.page, plain);
      x.cargo.rows = shown;
      moveTogether(x, route, plain);
    }
    if (plain != group) {
      x.postponed = destination.index;
      x.cargo.rows = carrying;
      TAKE_ONE_BY_ONE.run(x, group ^ plain);
      x.postponed = ChartSpec.NONE;
    }
    x.cargo.rows = shown;
    if (plain != group || !destination.greetsTogether || entriesHeard) {
      GREET_ONE_BY_ONE.run(x, destination, x.arrived);
    } else if (destination.enteringTogether.length > 0) {
      greetTogether(x, destination, plain);
    }
  }

  /**
   * Runs a transition's operations for plain rows, up to the last enter hook. No callback is among
   * them, so the way follows from the leaf that a row is in. Each list has its own test for being
   * empty, as in what this calls: the JIT then knows which are, and spills nothing for them.
   */
  private static void moveTogether(Executor x, Route route, long rows) {
    for (long rest = rows; rest != 0; ) {
      int leaf = route.source;
      long group = rest;
      if (leaf == ChartSpec.NONE) {
        leaf = x.paths.leaf(Rows.first(x.page, rest));
        group = Walk.endingIn(x, leaf, rest);
      }
      rest ^= group;
      leaveTogether(x, route, leaf, group);
      if (route.actions.length > 0) {
        Actions.run(x, route.actions, group);
      }
      enterTogether(x, route, leaf, group);
    }
    x.table.sleep.awake.addAll(x.page, rows);
  }

  private static void leaveTogether(Executor x, Route route, int leaf, long rows) {
    StatePlan[] states = x.plan.states;
    for (StatePlan state = states[leaf]; state.depth >= route.top; state = states[state.parent]) {
      if (state.exitingTogether.length > 0) {
        Actions.run(x, state.exitingTogether, rows);
      }
      if (state.depth == route.top) {
        Leaving.vacateForSibling(x, state, rows);
        return;
      }
      Leaving.vacate(x, state, rows);
    }
  }

  private static void enterTogether(Executor x, Route route, int left, long rows) {
    Records records = x.paths.records;
    Route.Leg leg = route.first;
    for (Route.Leg next = leg.next(); next != null; leg = next, next = leg.next()) {
      StatePlan state = leg.state();
      records.enter(x.page, rows, state.heldIn, state.index, state.slot);
      Entering.occupy(x, state, rows, leg.label());
      if (state.enteringTogether.length > 0) {
        Actions.run(x, state.enteringTogether, rows);
      }
    }
    StatePlan leaf = leg.state();
    records.arrive(x.page, rows, leaf.heldIn, leaf.index, leaf.slot, left);
    Entering.occupy(x, leaf, rows, leg.label());
  }

  /** Ends the steps of rows that have arrived in a state. */
  private static void greetTogether(Executor x, StatePlan state, long rows) {
    beginGreeting(x);
    x.at(state.index, Activity.ENTER);
    long greeted = rows & x.live;
    for (Op op : state.enteringTogether) {
      long reached = Actions.run(x, op, greeted & x.live);
      greeted = op.kind == Op.Kind.CALL ? reached : greeted;
    }
    Lifecycle.endStep(x);
    vacateUngreeted(x, state, rows ^ greeted);
  }

  private static void greetOneByOne(Executor x, StatePlan state, long rows) {
    long greeted = 0;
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
    vacateUngreeted(x, state, rows ^ greeted);
  }

  /** A row that was removed before its turn has not entered the state, and so must not exit it. */
  private static void vacateUngreeted(Executor x, StatePlan state, long rows) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      x.paths.records.forgetLeaf(Rows.first(x.page, rest));
      Leaving.vacate(x, state, rest & -rest);
    }
  }

  private static void beginGreeting(Executor x) {
    x.changing = true;
    x.cause = Cause.BEGAN.ordinal();
    x.other = Executor.PREVIOUS;
  }

  private static void takeOneByOne(Executor x, long rows) {
    long carrying = x.cargo.rows;
    Choices choices = x.crowd.pending.choices;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(x.page, rest);
      x.cargo.rows = carrying;
      float payload = x.cargo.payload(row);
      Object message = x.cargo.message(row);
      try {
        for (int position = 0; choices.has(row, position) && x.isLive(row); position++) {
          int key = choices.key(row, position);
          TransitionPlan transition = choices.transition(key);
          x.beginChange(row, false);
          if (Choices.wasHeld(key)) {
            release(x, row, transition);
          } else if (transition.event == ChartSpec.NONE) {
            x.cargo.remove(row);
          } else {
            x.cargo.put(row, payload, message);
          }
          double carried = transition.carry == null ? 0 : choices.overshoot(row, position);
          Changes.take(x, transition, carried);
        }
      } catch (Throwable cause) {
        x.fail(cause);
      }
      choices.discard(x.page, Rows.bit(row));
      if (!x.table.isAllPlain() && !x.table.pushes.isEmpty(row)) {
        x.crowd.pending.unsettled.add(row);
      }
      Lifecycle.endStep(x);
    }
  }

  /** Takes a transition out of the held ones, with what it was held with. */
  private static void release(Executor x, int row, TransitionPlan transition) {
    RowQueue held = x.table.held;
    int entry = Holds.entryOf(x.table, row, transition.node);
    x.cargo.put(row, held.payload.get(entry), held.message.get(entry));
    held.remove(row, entry);
  }
}
