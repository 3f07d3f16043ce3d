package dev.hfsm.runtime.internal.loops;

import java.util.Arrays;

/** The fields that the seats of a block watch, each with the band in which it is expected. */
public final class Gauges {
  /** While one seat in so many is open, reading all is quicker than skipping the others. */
  private static final int SEATS_TO_AN_OPEN = 3;

  private static final int ABSENT = -1;

  private final int size;
  private final Slots slots = new Slots();

  /** By a field's column in the slots, and then by shape. */
  private Fences[] fences = {};

  private int[] columnByPiece = {};

  public Gauges(int seatsOfABlock) {
    size = seatsOfABlock;
  }

  /**
   * Gives a seat's fields the bands of a vigil, and what leaving them decides, from a position on.
   */
  public void put(int seat, int entity, Call[] fields, long[] bands, int[] decided, int first) {
    for (int field = 0; field < fields.length; field++) {
      int column = columnOf(fields[field]);
      int cell = slots.get(seat, column);
      long band = bands[first + field];
      int shape = Fences.shapeOf(band);
      boolean stays = shape == Slots.shape(cell);
      if (!stays) {
        remove(seat, column, cell);
      }
      if (shape != Fences.NO_END) {
        Fences list = of(column, shape);
        list.fill(
            stays ? Slots.slot(cell) : list.add(seat), seat, entity, band, decided[first + field]);
      }
    }
  }

  public void remove(int seat) {
    for (int column = 0; column < slots.columns(); column++) {
      remove(seat, column, slots.get(seat, column));
    }
  }

  private void remove(int seat, int column, int cell) {
    if (Slots.shape(cell) != Fences.NO_END) {
      of(column, Slots.shape(cell)).remove(seat, Slots.slot(cell));
    }
  }

  private Fences of(int column, int shape) {
    return fences[indexOf(column, shape)];
  }

  private static int indexOf(int column, int shape) {
    return column * Fences.SHAPES + shape - Fences.LOWER_END;
  }

  private int columnOf(Call field) {
    int column = field.pieceIndex < columnByPiece.length ? columnByPiece[field.pieceIndex] : ABSENT;
    return column != ABSENT ? column : add(field);
  }

  private int add(Call field) {
    int known = columnByPiece.length;
    columnByPiece = Arrays.copyOf(columnByPiece, Math.max(known, field.pieceIndex + 1));
    Arrays.fill(columnByPiece, known, columnByPiece.length, ABSENT);
    int column = slots.addColumn();
    fences = Arrays.copyOf(fences, fences.length + Fences.SHAPES);
    for (int shape = Fences.LOWER_END; shape <= Fences.BOTH_ENDS; shape++) {
      fences[indexOf(column, shape)] = new Fences(field, shape, slots, column, size);
    }
    columnByPiece[field.pieceIndex] = column;
    return column;
  }

  /** Reads from the cache line that a change of a seat needs first. */
  public int touch(int seat) {
    return slots.get(seat, 0);
  }

  /** Removes all seats, and keeps the memory. */
  public void clear() {
    slots.clear();
    for (Fences list : fences) {
      list.clear();
    }
  }

  /**
   * Adds to the cursor's findings the open seats in which a field has left its band, or may have.
   *
   * @param closed how many seats are not open
   */
  public void read(Cursor cursor, int closed) {
    boolean enoughAreOpen = (size - closed) * SEATS_TO_AN_OPEN >= size;
    for (Fences list : fences) {
      list.read(cursor, enoughAreOpen);
    }
  }
}
