package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.plan.Route;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;

/**
 * Reads what a walk is about to need of a block's few busy rows, and uses none of it. Their data
 * has mostly left the cache since they last changed. Here the processor waits for many rows at
 * once, where the walk, whose every step depends on the last, would wait for each in turn.
 */
final class Prefetch {
  /** A smaller world stays in the cache. */
  private static final int FEWEST_PAGES = 128;

  /** The processor foresees a walk over more rows of a page than this. */
  private static final int MOST_ROWS = 16;

  /** A smaller chart's masks do so too. */
  private static final int FEWEST_STATES = 64;

  private final Directory directory;

  /** Keeps the JIT from dropping the reads. */
  private int sum;

  Prefetch(Directory directory) {
    this.directory = directory;
  }

  /** Fetches what glances read and write. */
  void forLooks(Agenda agenda) {
    int read = 0;
    for (int item = worthIt(agenda) - 1; item >= 0; item--) {
      Crowd crowd = directory.crowd(agenda.pageId(item));
      int page = directory.index(agenda.pageId(item));
      for (long rest = few(agenda.rows(item)); rest != 0; rest &= rest - 1) {
        read += touch(crowd, Rows.first(page, rest));
      }
    }
    sum = read;
  }

  /** Fetches that, and what taking choices needs besides. */
  void forChanges(Agenda agenda, Block block) {
    forLooks(agenda);
    int read = sum;
    for (int item = worthIt(agenda) - 1; item >= 0; item--) {
      Crowd crowd = directory.crowd(agenda.pageId(item));
      Table table = crowd.table;
      int page = directory.index(agenda.pageId(item));
      for (long rest = few(agenda.rows(item)); rest != 0; rest &= rest - 1) {
        int row = Rows.first(page, rest);
        read +=
            table.sleep.touch(row)
                + table.entities.get(row)
                + block.touch(table.seats.inBlock(row));
        read += crowd.plan.states.length < FEWEST_STATES ? 0 : touchMasks(crowd, row);
      }
    }
    sum = read;
  }

  private static int touch(Crowd crowd, int row) {
    int read = crowd.table.paths.records.touch(row);
    for (FloatValues variable : crowd.code.watchedFloats) {
      read += variable.touch(row);
    }
    for (IntValues variable : crowd.code.watchedInts) {
      read += variable.whole(row);
    }
    return read;
  }

  private static int touchMasks(Crowd crowd, int row) {
    Choices choices = crowd.pending.choices;
    Route route = choices.route(choices.first.groupOf(row));
    Paths paths = crowd.table.paths;
    long left = paths.members.of(paths.leaf(row), Rows.page(row));
    return (int)
        (route == null ? left : left + paths.members.of(route.destination.index, Rows.page(row)));
  }

  private int worthIt(Agenda agenda) {
    return directory.pageCount() < FEWEST_PAGES ? 0 : agenda.size();
  }

  private static long few(long rows) {
    return Long.bitCount(rows) > MOST_ROWS ? 0 : rows;
  }
}
