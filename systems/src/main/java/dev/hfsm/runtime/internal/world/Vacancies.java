package dev.hfsm.runtime.internal.world;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;

/**
 * Says in which block the next entity gets its row. Blocks are stretches of a world-wide sequence
 * that stays in step with the entities' ids, and so with their components in the heap, although it
 * never looks at an id: it reuses the seats of deleted entities in the order in which Artemis
 * reuses their ids. A replay or a loaded save, whose ids differ, gets the same blocks.
 */
public final class Vacancies {
  /** A block's components should fit a core's cache. Tests make it small. */
  final int blockSize = Math.max(Integer.getInteger("hfsm.block", 2048), 1);

  /** The block that is being filled for the first time, and how many seats it has given. */
  private int newest;

  private int given;

  /** The blocks of entities that have lost their machine and live on, the last first. */
  private final IntArrayList returned = new IntArrayList();

  /** The blocks of deleted entities. Those from {@link #head} up to {@link #ripe} can be taken. */
  private final IntArrayList freed = new IntArrayList();

  private int head;
  private int ripe;

  int take() {
    if (!returned.isEmpty()) {
      return returned.popInt();
    }
    if (head < ripe) {
      return freed.getInt(head++);
    }
    if (given >= blockSize) {
      newest++;
      given = 0;
    }
    given++;
    return newest;
  }

  public void vacate(int block, boolean deleted) {
    (deleted ? freed : returned).add(block);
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
  public void noteTaken(int block) {
    if (block > newest) {
      newest = block;
      given = 0;
    }
    given += block == newest ? 1 : 0;
  }

  public void clear() {
    copyFrom(new Vacancies());
  }

  public void copyFrom(Vacancies twin) {
    newest = twin.newest;
    given = twin.given;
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
    out.accept(newest);
    out.accept(given);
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
    read.newest = in.getAsInt();
    read.given = in.getAsInt();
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
