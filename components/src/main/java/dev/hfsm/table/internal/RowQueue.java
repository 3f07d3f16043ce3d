package dev.hfsm.table.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A short list for each row, with the entries of all rows in one pool. Each user of a queue says
 * what the fields of its entries mean.
 *
 * <p>A row's entries form a ring and the row points to the last, so one int reaches both ends.
 */
public final class RowQueue extends Column {
  /** Stands for no entry. */
  public static final int END = -1;

  /** The entries, as rows. A user that needs another field declares a column here. */
  public final Columns pool = new Columns();

  public final IntColumn what = new IntColumn(pool, 0);
  public final IntColumn state = new IntColumn(pool, 0);
  public final IntColumn detail = new IntColumn(pool, 0);
  public final FloatColumn payload = new FloatColumn(pool, 0);
  public final DoubleColumn time = new DoubleColumn(pool, 0);
  public final ObjectColumn message = new ObjectColumn(pool, null);

  private final IntColumn following = new IntColumn(pool, 0);

  /** In a row's last entry, the number of its entries less one. */
  private final IntColumn others = new IntColumn(pool, 0);

  private final IntColumn last;
  private final IntArrayList released = new IntArrayList();
  private int end;

  public RowQueue(Columns owner) {
    super(owner);
    last = new IntColumn(owner, END);
  }

  /** Returns how many entries all rows have together. */
  public int size() {
    return end - released.size();
  }

  public boolean isEmpty(int row) {
    return last.get(row) == END;
  }

  public int size(int row) {
    return isEmpty(row) ? 0 : others.get(last.get(row)) + 1;
  }

  public int first(int row) {
    return isEmpty(row) ? END : following.get(last.get(row));
  }

  public int next(int row, int entry) {
    return entry == last.get(row) ? END : following.get(entry);
  }

  /** Returns the row's first entry about a state, or {@link #END}. */
  public int find(int row, int stateIndex) {
    int entry = first(row);
    while (entry != END && state.get(entry) != stateIndex) {
      entry = next(row, entry);
    }
    return entry;
  }

  /** Adds an entry behind all whose time is no later, and returns it. */
  public int add(
      int row,
      int what,
      int state,
      int detail,
      float payload,
      double time,
      @Nullable Object message) {
    int entry = acquire();
    this.what.set(entry, what);
    this.state.set(entry, state);
    this.detail.set(entry, detail);
    this.payload.set(entry, payload);
    this.time.set(entry, time);
    this.message.set(entry, message);
    link(row, entry, time);
    return entry;
  }

  /** Adds an entry at the end of a queue whose times are all 0, and returns it. */
  public int append(
      int row, int what, int state, int detail, float payload, @Nullable Object message) {
    return add(row, what, state, detail, payload, 0, message);
  }

  private int acquire() {
    if (!released.isEmpty()) {
      return released.popInt();
    }
    reserve();
    pool.growTo(end + 1);
    return end++;
  }

  /** Moves a row's last entry before another, whose time it takes if that is earlier. */
  public void moveLastBefore(int row, int successor) {
    int entry = last.get(row);
    int newTail = before(row, entry);
    following.set(newTail, following.get(entry));
    setLast(row, newTail, others.get(entry));
    following.set(before(row, successor), entry);
    following.set(entry, successor);
    time.set(entry, Math.min(time.get(entry), time.get(successor)));
  }

  private int before(int row, int entry) {
    int before = last.get(row);
    while (following.get(before) != entry) {
      before = following.get(before);
    }
    return before;
  }

  private void link(int row, int entry, double due) {
    int tail = last.get(row);
    if (tail == END) {
      following.set(entry, entry);
      setLast(row, entry, 0);
      return;
    }
    boolean atEnd = time.get(tail) <= due;
    int before = tail;
    while (!atEnd && time.get(following.get(before)) <= due) {
      before = following.get(before);
    }
    following.set(entry, following.get(before));
    following.set(before, entry);
    setLast(row, atEnd ? entry : tail, others.get(tail) + 1);
  }

  /** Removes an entry, and returns the one that came after it or {@link #END}. */
  public int remove(int row, int entry) {
    int tail = last.get(row);
    int after = next(row, entry);
    int before = before(row, entry);
    if (before == entry) {
      last.set(row, END);
    } else {
      following.set(before, following.get(entry));
      setLast(row, entry == tail ? before : tail, others.get(tail) - 1);
    }
    message.set(entry, null);
    released.add(entry);
    return after;
  }

  private void setLast(int row, int entry, int otherEntries) {
    last.set(row, entry);
    others.set(entry, otherEntries);
  }

  @Override
  public void clear(int row) {
    int entry = first(row);
    while (entry != END) {
      entry = remove(row, entry);
    }
  }

  @Override
  void copyFrom(Column twin) {
    RowQueue source = (RowQueue) twin;
    pool.copyFrom(source.pool);
    end = source.end;
    released.size(source.released.size());
    System.arraycopy(source.released.elements(), 0, released.elements(), 0, released.size());
  }

  @Override
  void grow(int capacity) {
    // The column of last entries grows by itself.
  }
}
