package dev.hfsm.table.internal;

/** The rows that need a look, and those that will at a time on their own clock. */
public final class Watchlist {
  public final RowSet awake;

  /** Whether every row gets a look anyway, so that no alarm is needed. */
  public boolean unheeded;

  private final Alarms alarms;
  private final Clocks clocks;

  Watchlist(Columns columns, Clocks clocks) {
    this.awake = new RowSet(columns);
    this.alarms = new Alarms(columns);
    this.clocks = clocks;
  }

  public void wake(int row) {
    awake.add(row);
  }

  /** Wakes a row no later than at a time on its clock, unless that clock changes its pace. */
  public void wakeAt(int row, double time) {
    double tableTime = unheeded ? Double.POSITIVE_INFINITY : clocks.justBefore(row, time);
    if (tableTime < Double.POSITIVE_INFINITY) {
      alarms.ringBy(row, tableTime);
    }
  }

  /** Wakes the rows whose time has come. */
  public void ringAlarms() {
    alarms.ring(clocks.now(), awake);
  }
}
