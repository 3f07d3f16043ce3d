package dev.hfsm.runtime.internal.loops;

import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;

/** At most one field for each seat of a block, with the band in which it is expected. */
public final class Gauges extends ByPiece {
  /** A seat has its entity, and the two ends of its band. */
  static final int WIDTH = 3;

  private int[] entries = {};

  public Gauges(int seats) {
    super(seats);
  }

  @Override
  public int entityAt(int seat) {
    return entries[WIDTH * seat];
  }

  public void put(int seat, Call field, int entity, long band) {
    long[] seats = seatsOf(field);
    if ((seats[Rows.page(seat)] & Rows.bit(seat)) == 0) {
      remove(seat);
      seats[Rows.page(seat)] |= Rows.bit(seat);
    }
    if (WIDTH * seat >= entries.length) {
      entries = Arrays.copyOf(entries, WIDTH * roomFor(seat));
    }
    entries[WIDTH * seat] = entity;
    entries[WIDTH * seat + 1] = Band.lowest(band);
    entries[WIDTH * seat + 2] = Band.highest(band);
  }

  @Override
  public void remove(int seat) {
    for (Call sample : samples) {
      seatsOf(sample)[Rows.page(seat)] &= ~Rows.bit(seat);
    }
  }

  /** Finds and closes the open seats whose field has left its band, or may have. */
  public void read(Cursor cursor) {
    Arrays.fill(changed, 0);
    for (Call sample : samples) {
      long[] seats = seatsOf(sample);
      try {
        sample.piece.loopFor(seats).read(cursor, sample, entries, seats, changed);
      } catch (Throwable metAgainInThePass) {
        for (int word = 0; word < seats.length; word++) {
          changed[word] |= seats[word];
        }
      }
    }
    closeChanged(cursor);
  }
}
