package dev.hfsm.runtime.internal.sweep;

import dev.hfsm.chart.Priority;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.code.Check;
import dev.hfsm.runtime.internal.code.Program;
import dev.hfsm.runtime.internal.code.StateCode;
import dev.hfsm.runtime.internal.code.TransitionCode;
import dev.hfsm.table.internal.RowList;

/**
 * Runs passes. It walks the chart once for a whole list of rows: each FSM sorts its rows by their
 * current child, and each condition narrows them in one tight loop. A row that has chosen is moved
 * to the front of its range and dropped, so every method returns where its remaining rows begin.
 *
 * <p>A pass for one entity is the same code with a list of one.
 */
public final class Selector {
  private final Crowd crowd;
  private final Program program;
  private final Offers offers;
  private final Grouper grouper;
  private final boolean innerFirst;
  private final RowList single = new RowList();

  /**
   * Rows in one walk: enough for long loops in each state, few enough for columns to stay cached.
   */
  private final int block;

  private int event;
  private boolean polled;
  private boolean inConvoys;

  public Selector(Crowd crowd) {
    this.crowd = crowd;
    this.program = crowd.program;
    offers = new Offers(crowd);
    grouper = new Grouper(crowd.table);
    block = Math.max(Grouper.LANE_ROWS, 32 * crowd.chart.states.length);
    innerFirst = crowd.chart.priority() == Priority.INNER_FIRST;
  }

  /**
   * Runs a pass for each row of a list, whose order it changes. Some may board convoys.
   *
   * @param onEvent the event whose transitions compete, or {@link ChartSpec#NONE}
   * @param withPolled whether polled transitions compete
   */
  void selectAll(RowList list, int onEvent, boolean withPolled) {
    inConvoys = list.size > 0 && crowd.convoys.areUnwatched();
    run(list, onEvent, withPolled);
  }

  /** Does so for one row, which takes its choices alone. */
  public void select(int row, int onEvent, boolean withPolled) {
    inConvoys = false;
    single.setTo(row);
    run(single, onEvent, withPolled);
  }

  private void run(RowList list, int onEvent, boolean withPolled) {
    event = onEvent;
    polled = withPolled;
    for (int from = 0; from < list.size; from += block) {
      offers.beginPass();
      visit(program.states[0], list.rows, from, Math.min(from + block, list.size));
      offers.endPass();
    }
  }

  /** Runs one row's pass over the polled transitions of a choice state. */
  public void decide(int row, StateNode choice) {
    event = ChartSpec.NONE;
    polled = true;
    inConvoys = false;
    single.setTo(row);
    offers.beginPass();
    offer(program.of(choice).own, single.rows, 0, 1);
    offers.endPass();
  }

  private int visit(StateCode state, int[] rows, int from, int to) {
    int rest = innerFirst ? from : offer(state.own, rows, from, to);
    if (rest < to && (state.any.length > 0 || program.hasTransitionsInside(state.node))) {
      rest =
          state.node.parallel
              ? visitRegions(state, rows, rest, to)
              : visitFsm(state, rows, rest, to);
    }
    return innerFirst ? offer(state.own, rows, rest, to) : rest;
  }

  private int visitRegions(StateCode state, int[] rows, int from, int to) {
    int alive = from;
    for (int i = from; i < to && !state.slot.exited.isEmpty(); i++) {
      alive = Check.sort(rows, i, alive, state.slot.exited.contains(rows[i]) ? 1 : 0);
    }
    int rest = alive;
    for (StateNode region : state.node.children) {
      rest = visit(program.of(region), rows, rest, to);
    }
    return keep(rows, from, alive, rest);
  }

  private int visitFsm(StateCode state, int[] rows, int from, int to) {
    int firstGroup = grouper.top();
    grouper.group(state.node, rows, from, to);
    int rest = to;
    for (int group = grouper.top() - 1; group >= firstGroup; group--) {
      int start = group == firstGroup ? from : grouper.end(group - 1);
      int end = grouper.end(group);
      if (grouper.key(group) != Grouper.NO_CHILD) {
        start = visitChild(state, program.states[grouper.key(group)], rows, start, end);
      }
      // Outer first, and outside parallel states, nothing comes after the children.
      if (innerFirst || state.node.inParallel) {
        rest = keep(rows, start, end, rest);
      }
    }
    grouper.dropTo(firstGroup);
    return rest;
  }

  private int visitChild(StateCode fsm, StateCode child, int[] rows, int from, int to) {
    return innerFirst
        ? offer(fsm.any, rows, visit(child, rows, from, to), to)
        : visit(child, rows, offer(fsm.any, rows, from, to), to);
  }

  /** Moves a range of remaining rows up against those that begin at rest. */
  private static int keep(int[] rows, int from, int to, int rest) {
    System.arraycopy(rows, from, rows, rest - (to - from), to - from);
    return rest - (to - from);
  }

  /** Lets one list make its offer to each row. */
  private int offer(TransitionCode[] list, int[] rows, int from, int to) {
    // The rows from rest to open are done with this list, but not with the pass.
    int rest = from;
    int open = from;
    for (int position = 0; position < list.length && open < to; position++) {
      TransitionCode transition = list[position];
      int enabled = candidates(transition, rows, open, to);
      // A polled transition that wins over an event leaves a second pass to do, row by row.
      if (inConvoys
          && enabled > open
          && transition.route != null
          && transition.event == event
          && !crowd.inspection.singlesOut(transition.route)) {
        for (int boarded = crowd.convoys.board(transition.node, rows, open, enabled);
            open < boarded;
            open++) {
          rest = Check.sort(rows, open, rest, 1);
        }
      }
      for (int i = open; i < enabled; i++) {
        Offers.Outcome outcome = offers.offer(rows[i], transition);
        if (outcome != Offers.Outcome.LIST_GOES_ON) {
          open = Check.sort(rows, i, open, 1);
          if (outcome == Offers.Outcome.PASS_ENDS) {
            rest = Check.sort(rows, open - 1, rest, 1);
          }
        }
      }
    }
    return rest;
  }

  /** Moves the rows for which a transition's event and condition hold to the front. */
  private int candidates(TransitionCode transition, int[] rows, int from, int to) {
    int released =
        polled && program.holdsTransitions ? offers.released(transition, rows, from, to) : from;
    if (transition.event == ChartSpec.NONE ? !polled : transition.event != event) {
      return released;
    }
    crowd.context.atConditionOf(transition.node);
    return transition.when.filter(crowd, rows, released, to);
  }
}
