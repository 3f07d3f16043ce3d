package dev.hfsm.runtime.internal.loops;

import java.util.Arrays;

/**
 * For each seat of a block, and each field as a column: the shape of its band, and its slot in the
 * {@link Fences} of that shape. A change of state needs all of one seat's, so they lie side by
 * side.
 */
final class Slots {
  /** A blank one has no shape. */
  private int[] cells = {};

  private int seats;
  private int columns;

  static int shape(int cell) {
    return cell >>> Character.SIZE;
  }

  static int slot(int cell) {
    return (char) cell;
  }

  /** Returns a cell. */
  int get(int seat, int column) {
    return seat < seats ? cells[seat * columns + column] : 0;
  }

  void set(int seat, int column, int shape, int slot) {
    cells[seat * columns + column] = shape << Character.SIZE | slot;
  }

  int columns() {
    return columns;
  }

  int addColumn() {
    resize(seats, columns + 1);
    return columns - 1;
  }

  void makeRoom(int forSeats) {
    if (forSeats > seats) {
      resize(forSeats, columns);
    }
  }

  private void resize(int moreSeats, int moreColumns) {
    int[] old = cells;
    cells = new int[moreSeats * moreColumns];
    for (int seat = 0; seat < seats; seat++) {
      System.arraycopy(old, seat * columns, cells, seat * moreColumns, columns);
    }
    seats = moreSeats;
    columns = moreColumns;
  }

  void clear() {
    Arrays.fill(cells, 0);
  }
}
