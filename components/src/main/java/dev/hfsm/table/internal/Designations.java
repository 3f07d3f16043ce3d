package dev.hfsm.table.internal;

import dev.hfsm.chart.StateType;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.StateNode;
import java.util.Arrays;

/** Each row's entry and exit states, where they differ from the chart's. */
public final class Designations {
  /** The rows that have ever been given a designation. */
  final RowSet given;

  private final StateNode[] states;
  private final ShortColumn[] entries;

  /** By state, the rows in which it is an exit state against its type, or none despite its type. */
  private final RowSet[] flipped;

  Designations(ChartModel chart, Columns columns) {
    given = new RowSet(columns);
    states = chart.states;
    entries = new ShortColumn[states.length];
    flipped = new RowSet[states.length];
    Arrays.setAll(entries, state -> new ShortColumn(columns, states[state].spec.initial()));
    Arrays.setAll(flipped, state -> new RowSet(columns));
  }

  public boolean wasGivenAny(int row) {
    return given.contains(row);
  }

  public StateNode entry(int row, StateNode fsm) {
    return states[entries[fsm.index].get(row)];
  }

  public boolean isExit(int row, StateNode state) {
    return (state.type() == StateType.EXIT) != flipped[state.index].contains(row);
  }

  public void setEntry(int row, StateNode state) {
    entries[state.holder().index].set(row, state.index);
    setExit(row, state, false);
  }

  public void setExit(int row, StateNode state, boolean exit) {
    given.add(row);
    flipped[state.index].set(row, (state.type() == StateType.EXIT) != exit);
  }

  /** Goes back to what the chart says of one FSM. */
  public void reset(int row, StateNode fsm) {
    entries[fsm.index].clear(row);
    for (StateNode child : fsm.children) {
      flipped[child.index].remove(row);
    }
  }
}
