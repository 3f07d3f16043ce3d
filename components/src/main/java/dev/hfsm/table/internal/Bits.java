package dev.hfsm.table.internal;

import java.util.Arrays;

/** A bit for each row, and nothing that pages share: for what is written often, or by threads. */
public final class Bits extends Column {
  private long[] words = {};

  public Bits(Columns owner) {
    super(owner);
    reserve();
  }

  public long word(int page) {
    return words[page];
  }

  public void setWord(int page, long rows) {
    words[page] = rows;
  }

  public void addAll(int page, long rows) {
    words[page] |= rows;
  }

  public void removeAll(int page, long rows) {
    words[page] &= ~rows;
  }

  public boolean contains(int row) {
    return (words[Rows.page(row)] & Rows.bit(row)) != 0;
  }

  public void add(int row) {
    addAll(Rows.page(row), Rows.bit(row));
  }

  public void remove(int row) {
    removeAll(Rows.page(row), Rows.bit(row));
  }

  public void set(int row, boolean member) {
    if (member) {
      add(row);
    } else {
      remove(row);
    }
  }

  @Override
  void grow(int capacity) {
    words = Arrays.copyOf(words, Rows.page(capacity));
  }

  @Override
  void clear(int row) {
    remove(row);
  }

  @Override
  void copyFrom(Column twin) {
    copyPadded(((Bits) twin).words, words);
  }
}
