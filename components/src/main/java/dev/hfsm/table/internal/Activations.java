package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.ChartSpec;

/** What a state has only while it is entered: timer, counters, label and outcome. */
public final class Activations {
  public static final int NO_OUTCOME = 0;
  public static final int SUCCESS = 1;
  public static final int FAILURE = 2;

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

  public final ShortColumn outcome;

  /** While the state's FSM is finished: the exit state that did it, or {@link ChartSpec#NONE}. */
  public final ShortColumn exitTaken;

  Activations(Columns columns) {
    outcome = new ShortColumn(columns, NO_OUTCOME);
    exitTaken = new ShortColumn(columns, ChartSpec.NONE);
    timer = new DoubleColumn(columns, 0);
    updates = new IntColumn(columns, 0);
    physicsUpdates = new IntColumn(columns, 0);
    label = new ShortColumn(columns, ChartSpec.NONE);
    labelStep = new IntColumn(columns, 0);
    labelWait = new DoubleColumn(columns, Double.NaN);
    luck = new LongColumn(columns, 0);
    exited = new RowSet(columns);
  }

  /** Does all that entering a state does to its slot. */
  public void restart(int page, long rows, Clocks clocks, int firstLabel) {
    clocks.stamp(timer, page, rows);
    if (firstLabel != ChartSpec.NONE || hasMoreThanATimer()) {
      restartRest(page, rows, firstLabel);
    }
  }

  private boolean hasMoreThanATimer() {
    return !(updates.isUntouched()
        && physicsUpdates.isUntouched()
        && exited.isEmpty()
        && outcome.isUntouched()
        && label.isUntouched());
  }

  private void restartRest(int page, long rows, int firstLabel) {
    updates.setAll(page, rows, 0);
    physicsUpdates.setAll(page, rows, 0);
    exited.removeAll(page, rows);
    outcome.setAll(page, rows, NO_OUTCOME);
    label.setAll(page, rows, firstLabel);
    if (!label.isUntouched()) {
      labelStep.setAll(page, rows, 0);
      labelWait.setAll(page, rows, Double.NaN);
    }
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
    outcome.set(row, source.outcome.get(sourceRow));
    exitTaken.set(row, source.exitTaken.get(sourceRow));
    luck.set(row, source.luck.get(sourceRow));
    exited.set(row, source.exited.contains(sourceRow));
  }
}
