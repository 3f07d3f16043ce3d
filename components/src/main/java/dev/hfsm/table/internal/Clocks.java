package dev.hfsm.table.internal;

/**
 * The table's clock, and the clocks of rows that have left it: by being deactivated, scaled or
 * stepped. Such a clock is a line through its last change, so no clock is ever ticked row by row.
 */
public final class Clocks {
  private final DoubleColumn ownAtChange;
  private final DoubleColumn tableAtChange;
  private final FloatColumn pace;
  private double now;

  /** The table's time as a {@link Watchlist} compares it. */
  int nowAsAlarm;

  /** Whether any row has ever left the table's clock. */
  private boolean varied;

  Clocks(Columns columns) {
    ownAtChange = new DoubleColumn(columns, 0);
    tableAtChange = new DoubleColumn(columns, 0);
    pace = new FloatColumn(columns, 1);
  }

  /** Returns how much time must pass for a wait to be over: float deltas add up a little short. */
  public static double tolerant(float seconds) {
    double slack = seconds * 1e-6;
    return seconds - (slack < 1e-3 ? slack : 1e-3);
  }

  public double now() {
    return now;
  }

  public double now(int row) {
    return at(row, now);
  }

  /** Converts a time of the table's clock, since the last change of a row's, to the row's. */
  double at(int row, double time) {
    return varied ? ownAtChange.get(row) + (time - tableAtChange.get(row)) * pace.get(row) : time;
  }

  public void advance(double delta) {
    now += delta;
    nowAsAlarm = Watchlist.bits(now);
  }

  /** Moves one row's clock alone. */
  public void advance(int row, double delta) {
    change(row, now(row) + delta);
  }

  void setPace(int row, float newPace) {
    if (newPace != pace.get(row)) {
      change(row, now(row));
      pace.set(row, newPace);
    }
  }

  private void change(int row, double time) {
    varied = true;
    ownAtChange.set(row, time);
    tableAtChange.set(row, now);
  }

  /** Converts a time of a row's clock to the table's, erring early by more than rounding can. */
  double justBefore(int row, double time) {
    if (!varied) {
      return early(time);
    }
    float rate = pace.get(row);
    return rate == 0
        ? Double.POSITIVE_INFINITY
        : early(tableAtChange.get(row) + (early(time) - ownAtChange.get(row)) / rate);
  }

  private static double early(double time) {
    return time * (1 - 1e-14) - 1e-9;
  }

  void copyFrom(Clocks twin) {
    now = twin.now;
    nowAsAlarm = twin.nowAsAlarm;
    varied = twin.varied;
  }
}
