package dev.hfsm.table.internal;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import java.util.Arrays;

/**
 * What every change of state writes: a row's innermost and previous states, the child of each FSM,
 * and the time at which each slot was entered. Few rows of a page change in a frame, so these lie
 * side by side, mostly in one cache line.
 */
public final class Records extends Column {
  private static final int FIELDS_OF_A_WORD = Long.SIZE / Short.SIZE;

  // A record begins with shorts.
  private static final int LEAF = 0;

  /** One more than the state, so that a blank row has none. */
  private static final int PREVIOUS = 1;

  private static final int CHILDREN = 2;
  private static final int ROOT_SLOT = 0;

  /** The words of a record, and the one that would be the root's time. */
  private final int width;

  private final int times;
  private final Clocks clocks;

  /** The root is entered only at a start, so its time would only lengthen the records. */
  private final DoubleColumn rootTimes;

  private long[] words = {};

  Records(ChartModel chart, Columns owner, Clocks clocks) {
    super(owner);
    times = (CHILDREN + chart.holders - 1) >> 2;
    width = times + chart.slots;
    this.clocks = clocks;
    rootTimes = new DoubleColumn(owner, 0);
    reserve();
  }

  private int get(int row, int field) {
    return (short) (words[row * width + (field >> 2)] >> (field << 4));
  }

  private void set(int row, int field, int value) {
    int at = row * width + (field >> 2);
    words[at] = with(words[at], field, value);
  }

  private static long with(long word, int field, int value) {
    return (word & ~(0xFFFFL << (field << 4))) | ((value & 0xFFFFL) << (field << 4));
  }

  /** Returns a row's innermost state where that is known, else 0. */
  public int knownLeaf(int row) {
    return get(row, LEAF);
  }

  public void setKnownLeaf(int row, int state) {
    set(row, LEAF, state);
  }

  /** Whatever takes a row out of its innermost state must call this, or {@link #arrive}. */
  public void forgetLeaf(int row) {
    setKnownLeaf(row, 0);
  }

  /** Returns the innermost state that the last change left, or {@link ChartSpec#NONE}. */
  public int previous(int row) {
    return get(row, PREVIOUS) - 1;
  }

  public void setPrevious(int row, int state) {
    set(row, PREVIOUS, state + 1);
  }

  /** Returns what a {@link StateNode#holding} holds, in which only a current child is positive. */
  public int child(int row, int holding) {
    return holding == ChartSpec.NONE ? 0 : get(row, CHILDREN + holding);
  }

  void setChild(int row, int holding, int child) {
    if (holding != ChartSpec.NONE) {
      set(row, CHILDREN + holding, child);
    }
  }

  /** Has an FSM remember a child that some rows have left. */
  public void remember(int page, long rows, int holding, int child) {
    setChildren(page, rows, holding, -child);
  }

  private void setChildren(int page, long rows, int holding, int child) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      setChild(Rows.first(page, rest), holding, child);
    }
  }

  /** Returns when the state in a slot was entered, on the row's clock. */
  public double enteredAt(int row, int slot) {
    return slot == ROOT_SLOT
        ? rootTimes.get(row)
        : Double.longBitsToDouble(words[row * width + times + slot]);
  }

  void setEnteredAt(int row, int slot, double time) {
    if (slot == ROOT_SLOT) {
      rootTimes.set(row, time);
    } else {
      words[row * width + times + slot] = Double.doubleToRawLongBits(time);
    }
  }

  /** Makes a state current in its FSM, if it is in one, and starts its timer. */
  public void enter(int page, long rows, int holding, int state, int slot) {
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(page, rest);
      setChild(row, holding, state);
      setEnteredAt(row, slot, clocks.now(row));
    }
  }

  /** Does so for the leaf in which a change from another ends, which is in an FSM. */
  public void arrive(int page, long rows, int holding, int leaf, int slot, int left) {
    long[] all = words;
    int stride = width;
    int child = CHILDREN + holding;
    int time = times + slot;
    long kept = ~0xFFFFFFFFL;
    long both = with(with(0, LEAF, leaf), PREVIOUS, left + 1);
    if (child < FIELDS_OF_A_WORD) {
      kept = with(kept, child, 0);
      both = with(both, child, leaf);
    } else {
      setChildren(page, rows, holding, leaf);
    }
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      int row = Rows.first(page, rest);
      int first = row * stride;
      all[first] = (all[first] & kept) | both;
      all[first + time] = Double.doubleToRawLongBits(clocks.now(row));
    }
  }

  /** Reads from the cache lines at both ends of a row's record. */
  public int touch(int row) {
    return (int) (words[row * width] + words[(row + 1) * width - 1]);
  }

  @Override
  void grow(int capacity) {
    words = Arrays.copyOf(words, Math.multiplyExact(capacity, width));
  }

  @Override
  void clear(int row) {
    Arrays.fill(words, row * width, (row + 1) * width, 0);
  }

  @Override
  void copyFrom(Column twin) {
    copyPadded(((Records) twin).words, words);
  }
}
