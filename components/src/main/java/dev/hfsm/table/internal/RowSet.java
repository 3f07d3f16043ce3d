package dev.hfsm.table.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** A set that is mostly empty or rarely written. It knows its size, and skips empty stretches. */
public final class RowSet extends Column {
  /** What {@link #next} gives after the last row. */
  public static final int END = -1;

  private static final int SHIFT = Rows.SHIFT;

  private long[] words = {};

  /** A bit for each word that is not empty. */
  private long[] summary = {};

  private int size;

  public RowSet(Columns owner) {
    super(owner);
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public long word(int page) {
    return size == 0 || page >= words.length ? 0 : words[page];
  }

  public boolean contains(int row) {
    return (word(Rows.page(row)) & Rows.bit(row)) != 0;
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

  public void addAll(int page, long rows) {
    if (rows != 0) {
      reserve();
      size += Long.bitCount(rows & ~words[page]);
      words[page] |= rows;
      summary[page >>> SHIFT] |= 1L << page;
    }
  }

  public void removeAll(int page, long rows) {
    long present = word(page) & rows;
    if (present != 0) {
      size -= Long.bitCount(present);
      words[page] ^= present;
      if (words[page] == 0) {
        summary[page >>> SHIFT] &= ~(1L << page);
      }
    }
  }

  /** Returns the first member at or after a row, or {@link #END}. */
  public int next(int row) {
    long rest = word(Rows.page(row)) & -1L << row;
    if (rest != 0) {
      return Rows.first(Rows.page(row), rest);
    }
    int page = nextPage(Rows.page(row) + 1);
    return page == END ? END : Rows.first(page, words[page]);
  }

  private int nextPage(int page) {
    long wanted = -1L << page;
    for (int i = page >>> SHIFT; size > 0 && i < summary.length; i++, wanted = -1L) {
      if ((summary[i] & wanted) != 0) {
        return Rows.first(i, summary[i] & wanted);
      }
    }
    return END;
  }

  /** Lists, in ascending order, the members that are not in another set. */
  void list(RowSet except, IntArrayList out) {
    out.clear();
    for (int page = nextPage(0); page != END; page = nextPage(page + 1)) {
      for (long rest = words[page] & ~except.word(page); rest != 0; rest &= rest - 1) {
        out.add(Rows.first(page, rest));
      }
    }
  }

  /** Adds the rows that two sets have in common. */
  void addAll(RowSet other, RowSet within) {
    for (int page = other.nextPage(0); page != END; page = other.nextPage(page + 1)) {
      addAll(page, other.words[page] & within.word(page));
    }
  }

  void removeAll(RowSet other) {
    for (int page = other.nextPage(0); page != END; page = other.nextPage(page + 1)) {
      removeAll(page, other.words[page]);
    }
  }

  void clear() {
    removeAll(this);
  }

  @Override
  void clear(int row) {
    remove(row);
  }

  @Override
  void grow(int capacity) {
    words = Arrays.copyOf(words, Rows.page(capacity));
    summary = Arrays.copyOf(summary, (words.length + Long.SIZE - 1) >>> SHIFT);
  }

  @Override
  void copyFrom(Column twin) {
    RowSet source = (RowSet) twin;
    copyPadded(source.words, words);
    copyPadded(source.summary, summary);
    size = source.size;
  }
}
