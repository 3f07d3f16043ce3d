package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.ChartSpec;

/** What a state has only while it is entered: timer, counters and label. */
public final class Activations {
  /**
   * When it was entered, on the row's clock. For a paused state, the seconds it has been active.
   */
  public final DoubleColumn timer;

  public final IntColumn updates;
  public final IntColumn physicsUpdates;

  /** The running label, or {@link ChartSpec#NONE}. */
  public final ShortColumn label;

  public final IntColumn labelStep;

  /** The state's time at which the label's wait is over; NaN unless it is waiting. */
  public final DoubleColumn labelWait;

  /** The draw behind the state's random waits. */
  public final LongColumn luck;

  /** The rows in which the state has been exited manually. */
  public final RowSet exited;

  Activations(Columns columns) {
    timer = new DoubleColumn(columns, 0);
    updates = new IntColumn(columns, 0);
    physicsUpdates = new IntColumn(columns, 0);
    label = new ShortColumn(columns, ChartSpec.NONE);
    labelStep = new IntColumn(columns, 0);
    labelWait = new DoubleColumn(columns, Double.NaN);
    luck = new LongColumn(columns, 0);
    exited = new RowSet(columns);
  }

  public void restart(int row, double enteredAt, int firstLabel) {
    timer.set(row, enteredAt);
    updates.set(row, 0);
    physicsUpdates.set(row, 0);
    exited.remove(row);
    startLabel(row, firstLabel);
  }

  /** Does as {@link #restart} for a range of a list of rows, none of them manually exited. */
  void restartAll(int[] rows, int from, int to, Clocks clocks, int firstLabel) {
    clocks.stamp(timer, rows, from, to);
    updates.setAll(rows, from, to, 0);
    physicsUpdates.setAll(rows, from, to, 0);
    label.setAll(rows, from, to, firstLabel);
    labelStep.setAll(rows, from, to, 0);
    labelWait.setAll(rows, from, to, Double.NaN);
  }

  public void startLabel(int row, int newLabel) {
    label.set(row, newLabel);
    labelStep.set(row, 0);
    labelWait.set(row, Double.NaN);
  }

  /** Copies between an active and a paused state, turning the timer from one form to the other. */
  void copy(int row, Activations source, int sourceRow, double now) {
    timer.set(row, now - source.timer.get(sourceRow));
    updates.set(row, source.updates.get(sourceRow));
    physicsUpdates.set(row, source.physicsUpdates.get(sourceRow));
    label.set(row, source.label.get(sourceRow));
    labelStep.set(row, source.labelStep.get(sourceRow));
    labelWait.set(row, source.labelWait.get(sourceRow));
    luck.set(row, source.luck.get(sourceRow));
    exited.set(row, source.exited.contains(sourceRow));
  }
}
