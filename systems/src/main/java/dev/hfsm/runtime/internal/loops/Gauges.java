package dev.hfsm.runtime.internal.loops;

import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import java.util.Objects;

/** One field for some seats of a block, each with the band in which it is expected. */
public final class Gauges {
  /** From this percentage of the seats on, reading all is quicker than skipping the others. */
  private static final int DENSE = 70;

  private static final long ANYWHERE = Band.quick(Band.ALL);

  private final Call field;
  private final boolean mayReadInVain;
  private final int size;
  private final long[] seats;
  private int[] entities = {};

  /** As {@link Band#quick} gives them. */
  private long[] bands = {};

  public Gauges(Call field, int seatsOfABlock) {
    this.field = field;
    mayReadInVain = Objects.requireNonNull(field.reader).isHarmless();
    size = seatsOfABlock;
    seats = new long[Rows.pagesFor(size)];
  }

  public int entityAt(int seat) {
    return entities[seat];
  }

  public void put(int seat, int entity, long band) {
    if (seat >= entities.length) {
      makeRoom(seat);
    }
    seats[Rows.page(seat)] |= Rows.bit(seat);
    entities[seat] = entity;
    bands[seat] = Band.quick(band);
  }

  private void makeRoom(int seat) {
    int old = entities.length;
    entities = Arrays.copyOf(entities, Lineup.roomFor(seat, size));
    bands = Arrays.copyOf(bands, entities.length);
    Arrays.fill(bands, old, bands.length, ANYWHERE);
  }

  public void remove(int seat) {
    seats[Rows.page(seat)] &= ~Rows.bit(seat);
  }

  /** Removes all seats, and keeps the memory. */
  public void clear() {
    Arrays.fill(seats, 0);
  }

  /** Leaves as the cursor's misses the open seats whose field has left its band, or may have. */
  public void read(Cursor cursor) {
    int wanted = 0;
    for (int word = 0; word < seats.length; word++) {
      wanted += Long.bitCount(seats[word] & cursor.open[word]);
    }
    cursor.missCount = 0;
    Loop loop = field.piece.loopIf(wanted > 1);
    try {
      if (mayReadInVain && 100 * wanted > DENSE * entities.length) {
        readAll(cursor, loop);
      } else if (wanted > 0) {
        loop.read(cursor, field, entities, bands, seats);
      }
    } catch (Throwable metAgainInThePass) {
      cursor.missAll(seats);
    }
  }

  private void readAll(Cursor cursor, Loop loop) {
    int end = entities.length;
    for (int seat = loop.scan(field, entities, bands, 0, end);
        seat < end;
        seat = loop.scan(field, entities, bands, seat + 1, end)) {
      if ((seats[Rows.page(seat)] & Rows.bit(seat)) == 0) {
        bands[seat] = ANYWHERE;
      } else if (cursor.isOpen(seat)) {
        cursor.misses[cursor.missCount++] = seat;
      }
    }
  }
}
