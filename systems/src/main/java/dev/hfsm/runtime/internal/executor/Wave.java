package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import java.util.Arrays;

/** The one event that each row of a page gets next from its queue. */
final class Wave {
  final Cargo cargo = new Cargo();

  /** The rows whose event has been at its handlers before, and those in which one ran. */
  long returned;

  long handled;

  private long[] rowsByEvent = new long[16];
  private int lowest = Integer.MAX_VALUE;
  private int highest = -1;

  void add(int event, long rows) {
    if (event >= rowsByEvent.length) {
      rowsByEvent = Arrays.copyOf(rowsByEvent, 2 * event);
    }
    rowsByEvent[event] |= rows;
    lowest = Math.min(lowest, event);
    highest = Math.max(highest, event);
  }

  /** Returns the lowest event that has rows. After the last it returns none, and is blank. */
  int nextEvent() {
    while (lowest <= highest && rowsByEvent[lowest] == 0) {
      lowest++;
    }
    if (lowest <= highest) {
      return lowest;
    }
    lowest = Integer.MAX_VALUE;
    highest = -1;
    returned = 0;
    handled = 0;
    cargo.clear();
    return ChartSpec.NONE;
  }

  long take(int event) {
    long rows = rowsByEvent[event];
    rowsByEvent[event] = 0;
    return rows;
  }
}
