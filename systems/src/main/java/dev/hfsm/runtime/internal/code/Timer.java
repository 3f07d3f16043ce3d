package dev.hfsm.runtime.internal.code;

import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Clocks;
import dev.hfsm.table.internal.DoubleColumn;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Watchlist;

/** {@code after}. For a row that still has to wait it sets the alarm. */
public final class Timer implements Sieve {
  private final Clocks clocks;
  private final Watchlist sleep;
  private final DoubleColumn enteredAt;
  private final Real seconds;
  private final boolean wanted;

  /** The wait if it is a constant, else NaN. */
  private final double fixedWait;

  Timer(Table table, Activations slot, Real seconds, boolean constant, boolean wanted) {
    this.clocks = table.clocks;
    this.sleep = table.sleep;
    this.enteredAt = slot.timer;
    this.seconds = seconds;
    this.wanted = wanted;
    fixedWait = constant ? Clocks.tolerant(seconds.of(0)) : Double.NaN;
  }

  float waitOf(int row) {
    return seconds.of(row);
  }

  /** Returns by how much the state has outstayed the wait. */
  public double overshoot(int row) {
    return clocks.now(row) - enteredAt.get(row) - seconds.of(row);
  }

  @Override
  public boolean holds(int row) {
    return isOver(row, Double.isNaN(fixedWait) ? Clocks.tolerant(seconds.of(row)) : fixedWait)
        == wanted;
  }

  @Override
  public long mask(int[] rows, int from, int to) {
    long mask = 0;
    for (int i = to - 1; i >= from; i--) {
      double late = clocks.now(rows[i]) - enteredAt.get(rows[i]) - fixedWait;
      mask = mask << 1 | ~Double.doubleToRawLongBits(late) >>> 63;
    }
    return mask;
  }

  @Override
  public int filter(Crowd crowd, int[] rows, int from, int to) {
    if (Double.isNaN(fixedWait) || !wanted) {
      return filterOneByOne(crowd, rows, from, to);
    }
    int end = Sieve.super.filter(crowd, rows, from, to);
    for (int i = end; i < to; i++) {
      sleep.wakeAt(rows[i], enteredAt.get(rows[i]) + fixedWait);
    }
    return end;
  }

  private boolean isOver(int row, double wait) {
    double start = enteredAt.get(row);
    if (clocks.now(row) - start >= wait) {
      return true;
    }
    sleep.wakeAt(row, start + wait);
    return false;
  }
}
