package dev.hfsm.table.internal;

/** A column that is one array of type {@code A}, which may be shorter than the table. */
abstract class ArrayColumn<A> extends Column {
  ArrayColumn(Columns owner) {
    super(owner);
  }

  abstract A array();

  abstract int length();

  abstract void resize(int length);

  abstract void clearFrom(int row);

  final void allocate() {
    int old = length();
    resize(claimCapacity());
    clearFrom(old);
  }

  /** Returns whether no row has ever differed from the blank value. */
  public final boolean isUntouched() {
    return length() == 0;
  }

  /** Makes room for every row, so that a loop of writes needs no test. */
  final void allocateAll() {
    if (!fits(length())) {
      allocate();
    }
  }

  @Override
  final void copyFrom(Column twin) {
    ArrayColumn<?> source = (ArrayColumn<?>) twin;
    if (length() < source.length()) {
      allocate();
    }
    System.arraycopy(source.array(), 0, array(), 0, source.length());
    clearFrom(source.length());
  }
}
