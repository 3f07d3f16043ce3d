package dev.hfsm.runtime.internal.executor;

import dev.hfsm.table.internal.Rows;
import org.jspecify.annotations.Nullable;

/** The payload and the message of an event or a request, for each row of a page. */
final class Cargo {
  /** The rows that have any. Leaving a row out hides its cargo, until it is put in again. */
  long rows;

  private final float[] payloads = new float[Rows.PER_PAGE];
  private final @Nullable Object[] messages = new Object[Rows.PER_PAGE];

  /** The lanes that may hold a message. */
  private long stored;

  void put(int row, float payload, @Nullable Object message) {
    if (Float.floatToRawIntBits(payload) == 0 && message == null) {
      remove(row);
      return;
    }
    rows |= Rows.bit(row);
    stored |= Rows.bit(row);
    payloads[Rows.lane(row)] = payload;
    messages[Rows.lane(row)] = message;
  }

  void copy(int row, Cargo source) {
    put(row, source.payload(row), source.message(row));
  }

  void remove(int row) {
    rows &= ~Rows.bit(row);
  }

  /** Removes all, and lets go of the messages. */
  void clear() {
    rows = 0;
    for (; stored != 0; stored &= stored - 1) {
      messages[Long.numberOfTrailingZeros(stored)] = null;
    }
  }

  float payload(int row) {
    return (rows & Rows.bit(row)) == 0 ? 0 : payloads[Rows.lane(row)];
  }

  @Nullable Object message(int row) {
    return (rows & Rows.bit(row)) == 0 ? null : messages[Rows.lane(row)];
  }
}
