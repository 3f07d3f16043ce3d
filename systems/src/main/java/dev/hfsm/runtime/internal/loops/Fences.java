package dev.hfsm.runtime.internal.loops;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.table.internal.Band;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;

/**
 * The bands of one shape in which some seats of a block expect one field. Reads have no order, so
 * the fences lie packed: a new one goes to the end, and the last fills a gap. That strays from the
 * order of the heap, so they are sorted by seat now and then.
 */
final class Fences {
  // The shapes. Most bands have one end, which is quicker to check than two.
  static final int NO_END = 0;
  static final int LOWER_END = 1;
  static final int UPPER_END = 2;
  static final int BOTH_ENDS = LOWER_END | UPPER_END;

  /** How many shapes have an end. */
  static final int SHAPES = BOTH_ENDS;

  /** They are sorted when one in so many is out of order. */
  private static final int FENCES_TO_A_STRAY = 3;

  final Call field;
  final int shape;
  final long[] seats;

  /** By slot, the last rank below the first end in the high half, and the entity in the low. */
  long[] packed = {};

  /** By slot, the last rank below the second end, if there is one. */
  int[] highest = {};

  /** Whether any end has lain between negative floats, whose bits order backwards. */
  boolean amongNegatives;

  private final Slots slots;
  private final int column;
  private final int size;

  /** By slot, one more than the transition that leaving the band decides; and below it the seat. */
  private int[] tags = {};

  private int count;
  private int strays;

  /** Where a thread keeps fences while it sorts them. */
  static final class Unsorted {
    private final long[] packed;
    private final int[] highest;
    private final int[] tags;

    Unsorted(int seatsOfABlock) {
      packed = new long[seatsOfABlock];
      highest = new int[seatsOfABlock];
      tags = new int[seatsOfABlock];
    }
  }

  Fences(Call field, int shape, Slots slots, int column, int seatsOfABlock) {
    this.field = field;
    this.shape = shape;
    this.slots = slots;
    this.column = column;
    size = seatsOfABlock;
    seats = new long[Rows.pagesFor(size)];
  }

  static int shapeOf(long band) {
    return (Band.lowest(band) == Integer.MIN_VALUE ? NO_END : LOWER_END)
        | (Band.highest(band) == Integer.MAX_VALUE ? NO_END : UPPER_END);
  }

  int slotOf(int seat) {
    return Slots.slot(slots.get(seat, column));
  }

  /** Returns the slot of a new seat, which the caller fills. */
  int add(int seat) {
    if (seat >= packed.length) {
      makeRoom(Lineup.roomFor(seat, size));
    }
    seats[Rows.page(seat)] |= Rows.bit(seat);
    slots.set(seat, column, shape, count);
    strays++;
    return count++;
  }

  private void makeRoom(int room) {
    packed = Arrays.copyOf(packed, room);
    highest = Arrays.copyOf(highest, shape == BOTH_ENDS ? room : 0);
    tags = Arrays.copyOf(tags, room);
    slots.makeRoom(room);
  }

  void fill(int slot, int seat, int entity, long band, int decided) {
    int rank = shape == UPPER_END ? Band.highest(band) : Band.lowest(band) - 1;
    packed[slot] = (long) rank << Integer.SIZE | entity;
    // A transition whose index is too large for a tag is left to the pass.
    tags[slot] = (decided < Character.MAX_VALUE ? decided + 1 : 0) << Character.SIZE | seat;
    if (shape == BOTH_ENDS) {
      highest[slot] = Band.highest(band);
    }
    if (rank < -1) {
      amongNegatives = true;
    }
  }

  void remove(int seat, int slot) {
    count--;
    packed[slot] = packed[count];
    tags[slot] = tags[count];
    if (shape == BOTH_ENDS) {
      highest[slot] = highest[count];
    }
    slots.set(seatAt(count), column, shape, slot);
    slots.set(seat, column, NO_END, 0);
    seats[Rows.page(seat)] &= ~Rows.bit(seat);
  }

  private int seatAt(int slot) {
    return (char) tags[slot];
  }

  /** Removes all seats, and keeps the memory. The caller clears the slots. */
  void clear() {
    Arrays.fill(seats, 0);
    count = 0;
  }

  private void sort(Unsorted old) {
    System.arraycopy(packed, 0, old.packed, 0, count);
    System.arraycopy(tags, 0, old.tags, 0, count);
    System.arraycopy(highest, 0, old.highest, 0, Math.min(count, highest.length));
    int slot = 0;
    for (int word = 0; word < seats.length; word++) {
      for (long rest = seats[word]; rest != 0; rest &= rest - 1) {
        int seat = Rows.first(word, rest);
        int from = slotOf(seat);
        packed[slot] = old.packed[from];
        tags[slot] = old.tags[from];
        if (shape == BOTH_ENDS) {
          highest[slot] = old.highest[from];
        }
        slots.set(seat, column, shape, slot++);
      }
    }
    strays = 0;
  }

  /** Adds to the cursor's findings the open seats whose field has left its band, or may have. */
  void read(Cursor cursor, boolean enoughAreOpen) {
    if (count == 0) {
      return;
    }
    if (strays * FENCES_TO_A_STRAY > count) {
      sort(cursor.unsorted);
    }
    Loop loop = field.piece.loopIf(count > 1);
    cursor.missCount = 0;
    try {
      if (enoughAreOpen && field.isHarmless) {
        readAll(cursor, loop);
      } else {
        loop.read(cursor, this);
      }
      for (int i = 0; i < cursor.missCount; i++) {
        report(cursor, cursor.misses[i], loop);
      }
    } catch (Throwable metAgainInThePass) {
      for (int slot = 0; slot < count; slot++) {
        if (cursor.isOpen(seatAt(slot))) {
          cursor.findings.add(seatAt(slot), (int) packed[slot], ChartSpec.NONE);
        }
      }
    }
  }

  private void readAll(Cursor cursor, Loop loop) {
    for (int slot = 0; slot < count; slot++) {
      slot = loop.scan(this, slot, count);
      if (slot < count) {
        cursor.misses[cursor.missCount++] = slot;
      }
    }
  }

  private void report(Cursor cursor, int slot, Loop loop) {
    if (cursor.isOpen(seatAt(slot))) {
      int entity = (int) packed[slot];
      int decided = (tags[slot] >>> Character.SIZE) - 1;
      // A NaN lies beyond a fence, but passes no comparison.
      boolean isNaN = field.isFloat && Band.isNaN(loop.rank(field, entity));
      cursor.findings.add(seatAt(slot), entity, isNaN ? ChartSpec.NONE : decided);
    }
  }
}
