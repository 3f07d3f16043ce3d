package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The one event that each row of a page gets next from its queue. */
final class Wave {
  final float[] payloads = new float[Rows.PER_PAGE];
  final @Nullable Object[] messages = new Object[Rows.PER_PAGE];

  /** The rows whose event has a payload or a message. */
  long carrying;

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

  void carry(int row, float payload, @Nullable Object message) {
    carrying |= Rows.bit(row);
    payloads[Rows.lane(row)] = payload;
    messages[Rows.lane(row)] = message;
  }

  float payloadOf(int row) {
    return (carrying & Rows.bit(row)) == 0 ? 0 : payloads[Rows.lane(row)];
  }

  @Nullable Object messageOf(int row) {
    return messages[Rows.lane(row)];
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
    for (; carrying != 0; carrying &= carrying - 1) {
      messages[Long.numberOfTrailingZeros(carrying)] = null;
    }
    return ChartSpec.NONE;
  }

  long take(int event) {
    long rows = rowsByEvent[event];
    rowsByEvent[event] = 0;
    return rows;
  }
}
