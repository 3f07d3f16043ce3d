package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where each row is in the chart: its active states, and what its FSMs remember. */
public final class Paths {
  /** In an FSM's column a state's index is current, its negation remembered, and 0 nothing. */
  private static final int FINISHED = Short.MIN_VALUE;

  /** The innermost state that the last change left, or {@link ChartSpec#NONE}. */
  public final ShortColumn previous;

  public final Members members;

  /** A row's innermost state where that is known, else 0. Whatever changes its states clears it. */
  public final ShortColumn knownLeaf;

  private final StateNode[] states;
  private final Clocks clocks;
  private final ShortColumn[] children;
  private final DoubleColumn[] exitedAt;
  private final Activations[] slots;
  private final Activations[] slotsByState;

  /** Whether any row has ever been exited manually. It is never reset, so it needs no copy. */
  private boolean anyManualExit;

  Paths(ChartModel chart, Columns columns, Clocks clocks) {
    this.states = chart.states;
    this.clocks = clocks;
    previous = new ShortColumn(columns, ChartSpec.NONE);
    knownLeaf = new ShortColumn(columns, 0);
    knownLeaf.reserve();
    members = new Members(columns, states.length);
    children = new ShortColumn[states.length];
    exitedAt = new DoubleColumn[states.length];
    slots = new Activations[chart.slots];
    Arrays.setAll(children, state -> new ShortColumn(columns, 0));
    Arrays.setAll(exitedAt, state -> new DoubleColumn(columns, Double.NEGATIVE_INFINITY));
    Arrays.setAll(slots, slot -> new Activations(columns));
    slotsByState =
        Arrays.stream(states).map(state -> slots[state.slot]).toArray(Activations[]::new);
  }

  /** Returns the rows of a page in which a state is active and still gets its hooks. */
  public long alive(StateNode state, int page) {
    return members.of(state.index, page) & ~slots[state.slot].exited.word(page);
  }

  /** Returns an FSM's column, in which only a current child is positive. */
  public ShortColumn children(StateNode fsm) {
    return children[fsm.index];
  }

  public ShortColumn children(int fsm) {
    return children[fsm];
  }

  /** Returns when a state was last exited. It is kept only for states that {@code since} names. */
  public DoubleColumn exitedAt(StateNode state) {
    return exitedAt[state.index];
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
    return clocks.now(row) - slots[state.slot].timer.get(row);
  }

  /** Returns the current child, which is paused if the state is. */
  public @Nullable StateNode current(int row, StateNode fsm) {
    int child = children[fsm.index].get(row);
    return child > 0 ? states[child] : null;
  }

  public @Nullable StateNode remembered(int row, StateNode fsm) {
    int child = children[fsm.index].get(row);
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
    int leaf = knownLeaf.get(row);
    if (leaf == 0) {
      leaf = innermost(row, states[0]).index;
      knownLeaf.set(row, leaf);
    }
    return leaf;
  }

  /** Returns whether an active state's FSM has finished, or those of all its regions. */
  public boolean isFinished(int row, StateNode state) {
    if (isExited(row, state) || state.children.length == 0) {
      return false;
    }
    if (!state.parallel) {
      return children[state.index].get(row) == FINISHED;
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
    return children[fsm.index].get(row) == FINISHED;
  }

  public void setCurrent(int row, StateNode child) {
    children[child.holder().index].set(row, child.index);
  }

  public void remember(int row, StateNode child) {
    children[child.holder().index].set(row, -child.index);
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
    children[fsm.index].set(row, FINISHED);
  }

  /** Leaves an FSM with no current child and no memory. */
  public void forget(int row, StateNode fsm) {
    children[fsm.index].set(row, 0);
  }

  /** Makes a finished FSM one that has not run yet. */
  public void unfinish(int row, StateNode fsm) {
    if (children[fsm.index].get(row) == FINISHED) {
      forget(row, fsm);
    }
  }

  /** Forgets a stopped row's history, and when its states were exited. */
  public void forgetAll(int row) {
    previous.clear(row);
    for (StateNode state : states) {
      forget(row, state);
      exitedAt[state.index].clear(row);
    }
  }

  /** Takes a row out of every state, however far a change had got. */
  public void abandon(int row) {
    knownLeaf.clear(row);
    for (StateNode state : states) {
      members.remove(state, Rows.page(row), Rows.bit(row));
      if (current(row, state) != null) {
        forget(row, state);
      }
    }
  }
}
