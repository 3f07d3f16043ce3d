package dev.hfsm.runtime.internal.executor;

import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of the world's seats, whose entities lie together in the heap whatever their machines.
 * One thread at a time works on it.
 */
public final class Block {
  public final int number;

  /** In {@link Page#ORDER}, in an array that is never changed. */
  public Page[] pages = {};

  /** Their ids, likewise. */
  public int[] pageIds = {};

  /** Whether it has pages of several machines. */
  boolean isMixed;

  /** Each is null until a row needs it. */
  @Nullable Roster roster;

  @Nullable Rota rota;

  public Block(int number) {
    this.number = number;
  }

  /** Empties the roster and the rota, and wakes those who relied on them. */
  public void forgetCalls(boolean keepMemory) {
    for (Page page : pages) {
      Table table = page.crowd.table;
      table.sleep.awake.addAll(page.index, table.rostered.word(page.index));
      table.rostered.setWord(page.index, 0);
      table.onRota.setWord(page.index, 0);
      table.paths.members.unmark(page.index, -1);
    }
    if (!keepMemory) {
      roster = null;
      rota = null;
    }
    if (roster != null) {
      roster.clear();
    }
    if (rota != null) {
      rota.clear();
    }
  }

  /** Reads from the cache lines of some seats' calls. */
  int touch(int[] seats, int count) {
    return (roster == null ? 0 : roster.touch(seats, count))
        + (rota == null ? 0 : rota.errands.touch(seats, count));
  }

  void add(Page page) {
    int position = -1 - Arrays.binarySearch(pages, page, Page.ORDER);
    Page[] longer = Arrays.copyOf(pages, pages.length + 1);
    System.arraycopy(pages, position, longer, position + 1, pages.length - position);
    longer[position] = page;
    pages = longer;

    pageIds = Arrays.stream(longer).mapToInt(each -> each.id).toArray();
    isMixed = longer[0].crowd != longer[longer.length - 1].crowd;
  }
}
