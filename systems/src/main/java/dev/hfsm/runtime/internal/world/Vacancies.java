package dev.hfsm.runtime.internal.world;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/**
 * Says which seat the next entity gets. Seats stay in step with the entities' ids, and so with
 * their components in the heap, although this never looks at an id: it reuses the seats of deleted
 * entities in the order in which Artemis reuses their ids. A replay or a loaded save, whose ids
 * differ, gets the same seats.
 */
public final class Vacancies {
  /** The lowest seat that has never been given. */
  private int next;

  /** The seats of entities that have lost their machine and live on, the last first. */
  private final IntArrayList returned = new IntArrayList();

  /** The seats of deleted entities. Those from {@link #head} up to {@link #ripe} can be taken. */
  private final IntArrayList freed = new IntArrayList();

  private int head;
  private int ripe;

  public int take() {
    if (!returned.isEmpty()) {
      return returned.popInt();
    }
    return head < ripe ? freed.getInt(head++) : next++;
  }

  public void vacate(int seat, boolean deleted) {
    (deleted ? freed : returned).add(seat);
  }

  /** Ends a frame, after which Artemis reuses the ids that it has freed, the lowest first. */
  void endFrame() {
    IntArrays.quickSort(freed.elements(), ripe, freed.size());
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
    IntSet seats = new IntOpenHashSet(returned);
    seats.addAll(freed.subList(head, freed.size()));
    return seats;
  }

  /** Returns whether no seat would be given twice. */
  public boolean isSound() {
    IntSet seats = waiting();
    return seats.size() == returned.size() + freed.size() - head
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

  private static void copy(IntArrayList from, IntArrayList to) {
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

  private static void write(IntConsumer out, IntArrayList list, int from, int to) {
    out.accept(to - from);
    for (int i = from; i < to; i++) {
      out.accept(list.getInt(i));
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

  private static void read(IntSupplier in, IntArrayList list) {
    for (int left = in.getAsInt(); left > 0; left--) {
      list.add(in.getAsInt());
    }
  }
}
