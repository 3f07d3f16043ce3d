package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.StateNode;
import org.jspecify.annotations.Nullable;

/**
 * The paused states of each row, in the order of their pausing. A paused state gives up its slot,
 * so its activation waits here.
 */
public final class Stacks {
  /** An entry's {@code state} is paused. */
  public final RowQueue entries;

  /** The activations of the paused states, by entry. */
  public final Activations activations;

  /** By entry, the seconds for which the state had been active. */
  public final DoubleColumn timers;

  /** Has one row, for {@link #setAside}. */
  private final Activations aside = new Activations(new Columns());

  private double timerAside;

  private final StateNode[] states;
  private final Paths paths;

  Stacks(ChartModel chart, Columns columns, Paths paths) {
    this.states = chart.states;
    this.paths = paths;

    entries = new RowQueue(columns);
    activations = new Activations(entries.pool);
    timers = new DoubleColumn(entries.pool, 0);
  }

  /** Returns the entry of a paused state, or {@link RowQueue#END}. */
  public int entryOf(int row, StateNode state) {
    return entries.find(row, state.index);
  }

  public boolean isPaused(int row, StateNode state) {
    return entryOf(row, state) != RowQueue.END;
  }

  /** Returns whether a state is active or paused, and has not been exited manually. */
  public boolean isEntered(int row, StateNode state) {
    int entry = entryOf(row, state);
    return entry == RowQueue.END ? paths.isAlive(row, state) : !activations.exited.contains(entry);
  }

  /** Returns the child of an active FSM that was paused last. */
  public @Nullable StateNode top(int row, StateNode fsm) {
    StateNode top = null;
    for (int entry = entries.first(row); entry != RowQueue.END; entry = entries.next(row, entry)) {
      StateNode paused = states[entries.state.get(entry)];
      if (paused.holder() == fsm) {
        top = paused;
      }
    }
    return top;
  }

  /** Keeps the activation of a state that has been exited, while paused states borrow its slot. */
  public void setAside(int row, StateNode state) {
    aside.copy(0, paths.activations(state), row);
    timerAside = paths.timer(row, state);
  }

  public void putBack(int row, StateNode state) {
    paths.activations(state).copy(row, aside, 0);
    paths.setTimer(row, state, timerAside);
  }

  /** Turns one active state into a paused one. */
  public void stow(int row, StateNode state) {
    int entry = entries.append(row, 0, state.index, 0, 0, null);
    activations.copy(entry, paths.activations(state), row);
    timers.set(entry, paths.timer(row, state));
    paths.members.remove(state.index, Rows.page(row), Rows.bit(row));
  }

  /** Turns one paused state into an active one. */
  public void unstow(int row, StateNode state) {
    int entry = entryOf(row, state);
    paths.activations(state).copy(row, activations, entry);
    paths.setTimer(row, state, timers.get(entry));
    entries.remove(row, entry);
    paths.members.add(state.index, Rows.page(row), Rows.bit(row));
  }
}
