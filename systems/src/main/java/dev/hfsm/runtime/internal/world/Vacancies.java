package dev.hfsm.runtime.internal.world;

import dev.hfsm.table.internal.Seats;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.LongStream;

/**
 * Gives the next entity its tenure of a seat. Seats stay in step with the entities' ids, and so
 * with their components in the heap, although this never looks at an id: it reuses the seats of
 * deleted entities in the order in which Artemis reuses their ids.
 */
public final class Vacancies {
  /** The highest seat that a save may name, which leaves room for those given after a load. */
  public static final int LAST_SAVED = 1 << 30;

  /** The lowest seat that has never been given. */
  private int next;

  /** What follows entities that have lost their machine and live on, the last first. */
  private final LongArrayList returned = new LongArrayList();

  /** What follows deleted ones. Those from {@link #head} up to {@link #ripe} can be taken. */
  private final LongArrayList freed = new LongArrayList();

  private int head;
  private int ripe;

  public long take() {
    if (!returned.isEmpty()) {
      return returned.popLong();
    }
    return head < ripe ? freed.getLong(head++) : Seats.tenure(next++, 0);
  }

  public void vacate(long tenure, boolean deleted) {
    int holders = (Seats.earlierHolders(tenure) + 1) & Integer.MAX_VALUE;
    (deleted ? freed : returned).add(Seats.tenure(Seats.seat(tenure), holders));
  }

  /** Ends a frame, after which Artemis reuses the ids that it has freed, the lowest first. */
  void endFrame() {
    LongArrays.quickSort(freed.elements(), ripe, freed.size());
    ripe = freed.size();
    if (2 * head > ripe) {
      freed.removeElements(0, head);
      ripe -= head;
      head = 0;
    }
  }

  /** Notes a seat that a save has given, in a world whose sequence starts with that save. */
  public void noteTaken(int seat) {
    next = Math.max(next, seat + 1);
  }

  /** Returns the seats that wait to be given again. */
  public IntSet waiting() {
    return IntOpenHashSet.toSet(
        LongStream.concat(returned.longStream(), freed.longStream().skip(head))
            .mapToInt(Seats::seat));
  }

  /** Returns whether no seat would be given twice. */
  public boolean isSound() {
    IntSet seats = waiting();
    return next <= LAST_SAVED
        && seats.size() == returned.size() + freed.size() - head
        && seats.intStream().allMatch(seat -> seat < next);
  }

  public void clear() {
    copyFrom(new Vacancies());
  }

  public void copyFrom(Vacancies twin) {
    next = twin.next;
    head = twin.head;
    ripe = twin.ripe;
    copy(twin.returned, returned);
    copy(twin.freed, freed);
  }

  private static void copy(LongArrayList from, LongArrayList to) {
    to.size(from.size());
    System.arraycopy(from.elements(), 0, to.elements(), 0, from.size());
  }

  /** Tells all of it, as numbers of at least 0. Each list follows its length. */
  public void write(IntConsumer out) {
    out.accept(next);
    write(out, returned, 0, returned.size());
    write(out, freed, head, ripe);
    write(out, freed, ripe, freed.size());
  }

  private static void write(IntConsumer out, LongList list, int from, int to) {
    out.accept(to - from);
    for (int i = from; i < to; i++) {
      out.accept(Seats.seat(list.getLong(i)));
      out.accept(Seats.earlierHolders(list.getLong(i)));
    }
  }

  /** Reads what {@link #write} told. */
  public static Vacancies read(IntSupplier in) {
    Vacancies read = new Vacancies();
    read.next = in.getAsInt();
    read(in, read.returned);
    read(in, read.freed);
    read.ripe = read.freed.size();
    read(in, read.freed);
    return read;
  }

  private static void read(IntSupplier in, LongList list) {
    for (int left = in.getAsInt(); left > 0; left--) {
      list.add(Seats.tenure(in.getAsInt(), in.getAsInt()));
    }
  }
}
