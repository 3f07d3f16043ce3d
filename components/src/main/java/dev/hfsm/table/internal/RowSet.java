package dev.hfsm.table.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A bit for each row, with a summary bit for each word so that empty stretches cost nothing. */
public final class RowSet extends Column {
  /** What {@link #next} gives after the last row. */
  public static final int END = -1;

  /** The rows that one word of the summary covers. */
  public static final int BLOCK = Long.SIZE * Long.SIZE;

  static final int SHIFT = 6;

  private final boolean needsClearing;
  private long[] words = {};
  private long[] summary = {};
  private int size;

  public RowSet(Columns owner) {
    this(owner, true);
  }

  RowSet(Columns owner, boolean needsClearing) {
    super(owner);
    this.needsClearing = needsClearing;
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public boolean contains(int row) {
    return (word(row >>> SHIFT) >>> row & 1) != 0;
  }

  public void add(int row) {
    addBits(row >>> SHIFT, 1L << row);
  }

  public void remove(int row) {
    removeBits(row >>> SHIFT, 1L << row);
  }

  public void set(int row, boolean member) {
    if (member) {
      add(row);
    } else {
      remove(row);
    }
  }

  /** Returns a bit for each of at most 64 rows of a list, the lowest for the first. */
  public long mask(int[] rows, int from, int to) {
    long mask = 0;
    if (size > 0) {
      for (int i = to - 1; i >= from; i--) {
        mask = mask << 1 | (word(rows[i] >>> SHIFT) >>> rows[i] & 1);
      }
    }
    return mask;
  }

  /** Returns the first member at or after a row, or {@link #END}. */
  public int next(int row) {
    int index = row >>> SHIFT;
    long rest = word(index) & -1L << row;
    if (rest == 0) {
      index = nextWord(index + 1);
      if (index == END) {
        return END;
      }
      rest = words[index];
    }
    return index << SHIFT | Long.numberOfTrailingZeros(rest);
  }

  /** Lists, in ascending order, the members that are in one other set and not in a second. */
  public void list(RowSet within, RowSet except, RowList out) {
    list(within, except, 0, summary.length, out);
  }

  /** Does so for some blocks of {@link #BLOCK} rows. */
  public void list(RowSet within, RowSet except, int firstBlock, int endBlock, RowList out) {
    out.size = 0;
    if (size == 0) {
      return;
    }
    out.reserve(size + 4);
    int[] rows = out.rows;
    int count = 0;
    int end = Math.min(endBlock, Math.min(summary.length, within.summary.length));
    for (int block = firstBlock; block < end; block++) {
      for (long both = summary[block] & within.summary[block]; both != 0; both &= both - 1) {
        int index = block << SHIFT | Long.numberOfTrailingZeros(both);
        count =
            decode(
                words[index] & within.words[index] & ~except.word(index),
                index << SHIFT,
                rows,
                count);
      }
    }
    out.size = count;
  }

  /** Writes four rows at a time and may overshoot: a loop per bit mispredicts its end each word. */
  private static int decode(long word, int base, int[] rows, int count) {
    int end = count + Long.bitCount(word);
    long bits = word;
    int at = count;
    do {
      rows[at] = base + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      rows[at + 1] = base + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      rows[at + 2] = base + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      rows[at + 3] = base + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      at += 4;
    } while (at < end);
    return end;
  }

  /**
   * Removes the members that are in one other set and not in a second, and adds them to a third.
   */
  public void moveTo(RowSet within, RowSet except, @Nullable RowSet destination) {
    for (int block = 0; size > 0 && block < summary.length; block++) {
      for (long filled = summary[block]; filled != 0; filled &= filled - 1) {
        int index = block << SHIFT | Long.numberOfTrailingZeros(filled);
        long moved = words[index] & within.word(index) & ~except.word(index);
        removeBits(index, moved);
        if (destination != null && moved != 0) {
          destination.addBits(index, moved);
        }
      }
    }
  }

  /** Adds a range of a list of rows. */
  public void addAll(int[] rows, int from, int to) {
    if (from < to && !fits(words.length << SHIFT)) {
      allocate();
    }
    int added = 0;
    for (int i = from; i < to; i++) {
      int row = rows[i];
      int index = row >>> SHIFT;
      long word = words[index];
      added += (int) (~word >>> row) & 1;
      words[index] = word | 1L << row;
      summary[index >>> SHIFT] |= 1L << index;
    }
    size += added;
  }

  /** Removes a range of a list of rows, all of which are members. */
  public void removeAll(int[] rows, int from, int to) {
    for (int i = from; i < to; i++) {
      keep(rows[i] >>> SHIFT, ~(1L << rows[i]));
    }
    size -= to - from;
  }

  /** Adds the rows that two sets have in common. */
  public void addAll(RowSet other, RowSet within) {
    for (int block = 0; block < Math.min(other.summary.length, within.summary.length); block++) {
      for (long both = other.summary[block] & within.summary[block]; both != 0; both &= both - 1) {
        int index = block << SHIFT | Long.numberOfTrailingZeros(both);
        long common = other.words[index] & within.words[index];
        if (common != 0) {
          addBits(index, common);
        }
      }
    }
  }

  public void removeAll(RowSet other) {
    for (int block = 0; block < Math.min(summary.length, other.summary.length); block++) {
      for (long both = summary[block] & other.summary[block]; both != 0; both &= both - 1) {
        int index = block << SHIFT | Long.numberOfTrailingZeros(both);
        removeBits(index, other.words[index]);
      }
    }
  }

  public void clear() {
    for (int block = 0; size > 0 && block < summary.length; block++) {
      for (long filled = summary[block]; filled != 0; filled &= filled - 1) {
        words[block << SHIFT | Long.numberOfTrailingZeros(filled)] = 0;
      }
      summary[block] = 0;
    }
    size = 0;
  }

  private long word(int index) {
    return index < words.length ? words[index] : 0;
  }

  private int nextWord(int index) {
    if (size == 0) {
      return END;
    }
    long wanted = -1L << index;
    for (int block = index >>> SHIFT; block < summary.length; block++, wanted = -1L) {
      long filled = summary[block] & wanted;
      if (filled != 0) {
        return block << SHIFT | Long.numberOfTrailingZeros(filled);
      }
    }
    return END;
  }

  void addBits(int index, long bits) {
    if (index >= words.length) {
      allocate();
    }
    addAllocated(index, bits);
  }

  void addAllocated(int index, long bits) {
    size += Long.bitCount(bits & ~words[index]);
    words[index] |= bits;
    summary[index >>> SHIFT] |= 1L << index;
  }

  private void removeBits(int index, long bits) {
    if (index < words.length) {
      size -= Long.bitCount(bits & words[index]);
      keep(index, ~bits);
    }
  }

  private void keep(int index, long bits) {
    long rest = words[index] & bits;
    words[index] = rest;
    // Whether a word empties is a coin toss, so this is arithmetic and not a branch.
    long emptied = ~(rest | -rest) >>> 63;
    summary[index >>> SHIFT] &= ~(emptied << index);
  }

  void allocate() {
    words = Arrays.copyOf(words, claimCapacity() >>> SHIFT);
    summary = Arrays.copyOf(summary, (words.length + Long.SIZE - 1) >>> SHIFT);
  }

  @Override
  boolean needsClearing() {
    return needsClearing;
  }

  @Override
  void clear(int row) {
    remove(row);
  }

  @Override
  void copyFrom(Column twin) {
    RowSet source = (RowSet) twin;
    if (words.length < source.words.length) {
      allocate();
    }
    copyPadded(source.words, words);
    copyPadded(source.summary, summary);
    size = source.size;
  }

  private static void copyPadded(long[] from, long[] to) {
    System.arraycopy(from, 0, to, 0, from.length);
    Arrays.fill(to, from.length, to.length, 0);
  }
}
