package dev.hfsm.table.internal;

/** A column that is one array of type {@code A}, which is empty until it is reserved. */
abstract class ArrayColumn<A> extends Column {
  ArrayColumn(Columns owner) {
    super(owner);
  }

  /** Returns the array, for a loop in which the table does not grow. */
  abstract A array();

  abstract int length();

  abstract void resize(int length);

  abstract void clearFrom(int row);

  @Override
  final void grow(int capacity) {
    int old = length();
    resize(capacity);
    clearFrom(old);
  }

  @Override
  final void copyFrom(Column twin) {
    ArrayColumn<?> source = (ArrayColumn<?>) twin;
    System.arraycopy(source.array(), 0, array(), 0, source.length());
    clearFrom(source.length());
  }
}
