package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where each row is in the chart: its active states, and what its FSMs remember. */
public final class Paths {
  /** As an FSM's child, a state's index is current, its negation remembered, and 0 nothing. */
  private static final int FINISHED = Short.MIN_VALUE;

  public final Records records;

  public final Members members;

  private final StateNode[] states;
  private final Clocks clocks;
  private final Columns restarted;
  private final Columns exitTimes;
  private final DoubleColumn[] exitedAt;
  private final Activations[] slots;
  private final Activations[] slotsByState;

  /** Whether any row has ever been exited manually. It is never reset, so it needs no copy. */
  private boolean anyManualExit;

  Paths(ChartModel chart, Columns columns, Clocks clocks) {
    this.states = chart.states;
    this.clocks = clocks;
    records = new Records(chart, columns, clocks);
    restarted = columns.part();
    members = new Members(columns, states.length);

    exitTimes = columns.part();
    exitedAt = new DoubleColumn[states.length];
    slots = new Activations[chart.slots];

    Arrays.setAll(exitedAt, state -> new DoubleColumn(exitTimes, Double.NEGATIVE_INFINITY));
    Arrays.setAll(slots, slot -> new Activations(columns, restarted.part()));
    slotsByState =
        Arrays.stream(states).map(state -> slots[state.slot]).toArray(Activations[]::new);
  }

  /** Returns the rows of a page in which a state is active and still gets its hooks. */
  public long alive(StateNode state, int page) {
    return members.of(state.index, page) & ~slots[state.slot].exited.word(page);
  }

  /** Returns when a state was last exited. It is kept only for states that {@code since} names. */
  public DoubleColumn exitedAt(StateNode state) {
    return exitedAt[state.index];
  }

  /** Returns whether any row has ever had an {@link #exitedAt}. */
  public boolean hasExitTimes() {
    return !exitTimes.isUntouched();
  }

  public Activations activations(StateNode state) {
    return slots[state.slot];
  }

  public Activations activations(int state) {
    return slotsByState[state];
  }

  public boolean isActive(int row, StateNode state) {
    return (members.of(state.index, Rows.page(row)) & Rows.bit(row)) != 0;
  }

  /** Returns whether an active state has been exited manually. */
  public boolean isExited(int row, StateNode state) {
    return slots[state.slot].exited.contains(row);
  }

  /** Returns whether a state is active and still gets its hooks. */
  public boolean isAlive(int row, StateNode state) {
    return isActive(row, state) && !isExited(row, state);
  }

  /** Returns the seconds for which an active state has been active. */
  public double timer(int row, StateNode state) {
    return clocks.now(row) - records.enteredAt(row, state.slot);
  }

  public void setTimer(int row, StateNode state, double seconds) {
    records.setEnteredAt(row, state.slot, clocks.now(row) - seconds);
  }

  /** Restarts the counters, label and outcome of the state in a slot. */
  public void restart(int slot, int page, long rows, int firstLabel) {
    if (firstLabel != ChartSpec.NONE || !restarted.isUntouched()) {
      slots[slot].restart(page, rows, firstLabel);
    }
  }

  /** Returns the current child, which is paused if the state is. */
  public @Nullable StateNode current(int row, StateNode fsm) {
    int child = records.child(row, fsm.holding);
    return child > 0 ? states[child] : null;
  }

  public @Nullable StateNode remembered(int row, StateNode fsm) {
    int child = records.child(row, fsm.holding);
    return child < 0 && child != FINISHED ? states[-child] : null;
  }

  /** Returns the innermost active state at or below an active one, by way of first regions. */
  public StateNode innermost(int row, StateNode from) {
    StateNode state = from;
    while (state.children.length > 0) {
      StateNode child = state.parallel ? state.children[0] : current(row, state);
      if (child == null || !isActive(row, child)) {
        break;
      }
      state = child;
    }
    return state;
  }

  /** Returns the index of the innermost state of a running row that is not changing. */
  public int leaf(int row) {
    int known = records.knownLeaf(row);
    return known != 0 ? known : findLeaf(row);
  }

  private int findLeaf(int row) {
    int leaf = innermost(row, states[0]).index;
    records.setKnownLeaf(row, leaf);
    return leaf;
  }

  /** Returns whether an active state's FSM has finished, or those of all its regions. */
  public boolean isFinished(int row, StateNode state) {
    if (isExited(row, state) || state.children.length == 0) {
      return false;
    }
    if (!state.parallel) {
      return records.child(row, state.holding) == FINISHED;
    }
    for (StateNode region : state.children) {
      if (!isActive(row, region) || !isFinished(row, region)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether an FSM is marked as finished, which also tells of a paused one. */
  public boolean hasFinished(int row, StateNode fsm) {
    return records.child(row, fsm.holding) == FINISHED;
  }

  public void setCurrent(int row, StateNode child) {
    records.setChild(row, child.holder().holding, child.index);
  }

  public void remember(int row, StateNode child) {
    records.setChild(row, child.holder().holding, -child.index);
  }

  /** Returns whether any row has ever been exited manually. */
  public boolean hasManualExits() {
    return anyManualExit;
  }

  /** Returns the rows of a page that bear the mark of a manual exit. */
  long manuallyExited(int page) {
    long rows = 0;
    for (int slot = 0; anyManualExit && slot < slots.length; slot++) {
      rows |= slots[slot].exited.word(page);
    }
    return rows;
  }

  public void markExited(int row, StateNode state) {
    anyManualExit = true;
    slots[state.slot].exited.add(row);
    members.unmark(Rows.page(row), Rows.bit(row));
  }

  public void setFinished(int row, StateNode fsm) {
    records.setChild(row, fsm.holding, FINISHED);
  }

  /** Leaves an FSM with no current child and no memory. */
  public void forget(int row, StateNode fsm) {
    records.setChild(row, fsm.holding, 0);
  }

  /** Makes a finished FSM one that has not run yet. */
  public void unfinish(int row, StateNode fsm) {
    if (records.child(row, fsm.holding) == FINISHED) {
      forget(row, fsm);
    }
  }

  /** Forgets a stopped row's history, and when its states were exited. */
  public void forgetAll(int row) {
    records.setPrevious(row, ChartSpec.NONE);
    for (StateNode state : states) {
      forget(row, state);
      exitedAt[state.index].clear(row);
    }
  }

  /** Takes a row out of every state, however far a change had got. */
  public void abandon(int row) {
    records.forgetLeaf(row);
    for (StateNode state : states) {
      members.remove(state.index, Rows.page(row), Rows.bit(row));
      if (current(row, state) != null) {
        forget(row, state);
      }
    }
  }
}
