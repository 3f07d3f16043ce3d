package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.ChartSpec;

/** What a state has only while it is entered, besides its timer: counters, label and outcome. */
public final class Activations {
  public static final int NO_OUTCOME = 0;
  public static final int SUCCESS = 1;
  public static final int FAILURE = 2;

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

  /** While the state's FSM is finished: the exit state that did it, or {@link ChartSpec#NONE}. */
  public final ShortColumn exitTaken;

  private final ShortColumn outcomes;
  private final Columns restarted;

  /**
   * @param restarted a part of the columns, which is touched once {@link #restart} has work to do
   */
  Activations(Columns columns, Columns restarted) {
    this.restarted = restarted;
    outcomes = new ShortColumn(columns, NO_OUTCOME);
    exitTaken = new ShortColumn(columns, ChartSpec.NONE);
    luck = new LongColumn(columns, 0);
    updates = new IntColumn(restarted, 0);
    physicsUpdates = new IntColumn(restarted, 0);
    label = new ShortColumn(restarted, ChartSpec.NONE);
    labelStep = new IntColumn(restarted, 0);
    labelWait = new DoubleColumn(restarted, Double.NaN);
    exited = new RowSet(restarted);
  }

  Activations(Columns columns) {
    this(columns, columns);
  }

  public int outcome(int row) {
    return outcomes.get(row);
  }

  public void setOutcome(int row, int outcome) {
    if (outcome != NO_OUTCOME && restarted.isUntouched()) {
      restarted.touch();
    }
    outcomes.set(row, outcome);
  }

  public boolean mayHaveOutcomes() {
    return !outcomes.isUntouched() && !restarted.isUntouched();
  }

  /** Lets threads set outcomes. */
  public void reserveOutcomes() {
    outcomes.reserve();
  }

  /** Does what entering a state does to these. */
  void restart(int page, long rows, int firstLabel) {
    if (firstLabel == ChartSpec.NONE && restarted.isUntouched()) {
      return;
    }
    exited.removeAll(page, rows);
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(page, rest);
      updates.set(row, 0);
      physicsUpdates.set(row, 0);
      outcomes.set(row, NO_OUTCOME);
      if (firstLabel != ChartSpec.NONE || !label.isUntouched()) {
        startLabel(row, firstLabel);
      }
    }
  }

  public void startLabel(int row, int newLabel) {
    label.set(row, newLabel);
    labelStep.set(row, 0);
    labelWait.set(row, Double.NaN);
  }

  void copy(int row, Activations source, int sourceRow) {
    updates.set(row, source.updates.get(sourceRow));
    physicsUpdates.set(row, source.physicsUpdates.get(sourceRow));
    label.set(row, source.label.get(sourceRow));
    labelStep.set(row, source.labelStep.get(sourceRow));
    labelWait.set(row, source.labelWait.get(sourceRow));
    setOutcome(row, source.outcome(sourceRow));
    exitTaken.set(row, source.exitTaken.get(sourceRow));
    luck.set(row, source.luck.get(sourceRow));
    exited.set(row, source.exited.contains(sourceRow));
  }
}
