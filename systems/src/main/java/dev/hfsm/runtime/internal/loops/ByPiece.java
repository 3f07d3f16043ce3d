package dev.hfsm.runtime.internal.loops;

import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Some seats of a block, sorted by the piece of code that is called for each. So each piece runs in
 * one long loop, in the order of the heap. Only the seats that the cursor has open count.
 */
public abstract class ByPiece {
  private static final int SEATS_AT_A_TIME = 256;

  /** The seats for which the last look has given something else than is kept. */
  public final long[] changed;

  final int size;

  /** For each piece, a call that stands for all in everything but instance and argument. */
  Call[] samples = {};

  private long[] @Nullable [] seatsByPiece = {};

  ByPiece(int seats) {
    size = seats;
    changed = new long[Rows.page(seats - 1) + 1];
  }

  public abstract int entityAt(int seat);

  public abstract void remove(int seat);

  /** Removes all seats, and keeps the memory. */
  public void clear() {
    for (Call sample : samples) {
      Arrays.fill(seatsOf(sample), 0);
    }
  }

  /** Returns for how many seats to make room. A large chart has many of these in a small world. */
  final int roomFor(int seat) {
    return seat < Long.SIZE
        ? Long.SIZE
        : Math.min((seat / SEATS_AT_A_TIME + 1) * SEATS_AT_A_TIME, size);
  }

  final long[] seatsOf(Call call) {
    long[] seats = call.pieceIndex < seatsByPiece.length ? seatsByPiece[call.pieceIndex] : null;
    return seats != null ? seats : add(call);
  }

  private long[] add(Call call) {
    long[] seats = new long[changed.length];
    seatsByPiece = Arrays.copyOf(seatsByPiece, Math.max(seatsByPiece.length, call.pieceIndex + 1));
    seatsByPiece[call.pieceIndex] = seats;
    samples = Arrays.copyOf(samples, samples.length + 1);
    samples[samples.length - 1] = call;
    return seats;
  }

  /** Keeps of the changed seats those that are open, and closes them. */
  final void closeChanged(Cursor cursor) {
    for (int word = 0; word < changed.length; word++) {
      changed[word] &= cursor.open[word];
      cursor.open[word] ^= changed[word];
    }
  }
}
