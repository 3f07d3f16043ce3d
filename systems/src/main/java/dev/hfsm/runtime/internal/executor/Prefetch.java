package dev.hfsm.runtime.internal.executor;

import dev.hfsm.runtime.internal.plan.Route;
import dev.hfsm.table.internal.FloatValues;
import dev.hfsm.table.internal.IntValues;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.Records;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;

/**
 * Reads what a walk is about to need of a block's few busy rows, and uses none of it. Their data
 * has mostly left the cache since they last changed. Here the processor waits for many rows at
 * once, where the walk, whose every step depends on the last, would wait for each in turn. It looks
 * only a few hundred instructions ahead, so each column gets a short loop of its own.
 */
public final class Prefetch {
  /** A smaller world stays in the cache. */
  private static final int FEWEST_PAGES = 128;

  /** The processor foresees a walk over more rows of a page than this. */
  private static final int MOST_ROWS = 16;

  /** A smaller chart's masks do so too. */
  private static final int FEWEST_STATES = 64;

  private final Stage stage;
  private final Directory directory;

  /** Some rows of one crowd, or some places; and their seats. */
  private final int[] rows = new int[32 * MOST_ROWS];

  private final int[] seats = new int[rows.length];
  private int count;

  /** Keeps the JIT from dropping the reads. */
  @SuppressWarnings("UnusedVariable")
  private int sum;

  Prefetch(Stage stage) {
    this.stage = stage;
    directory = stage.directory;
  }

  /** What a walk is about to do with its rows. */
  enum Purpose {
    LOOKS,
    CHANGES,
    /** It renews their calls. */
    CALLS
  }

  void fetch(Purpose purpose, Agenda agenda, Block block) {
    int items = directory.pageCount() < FEWEST_PAGES ? 0 : agenda.size();
    if (block.isMixed) {
      list(agenda, 0, items, true);
      fetchScattered(purpose, block);
      return;
    }
    for (int item = 0; item < items; ) {
      Crowd crowd = directory.crowd(agenda.pageId(item));
      item = list(agenda, item, items, false);
      sum += touchRecords(crowd);
      sum += purpose == Purpose.CALLS ? 0 : touchVariables(crowd);
      sum += purpose == Purpose.LOOKS ? 0 : touchRows(crowd) + touchCalls(purpose, block);
      sum += purpose == Purpose.CHANGES ? touchMasks(crowd) : 0;
    }
  }

  /** Fetches what choosing needs of the rows at some places, and their records. */
  void fetchToChoose(int[] places, int placeCount) {
    if (directory.pageCount() >= FEWEST_PAGES) {
      int read = 0;
      for (int i = 0; i < placeCount; i++) {
        Choices choices = directory.crowdAt(places[i]).pending.choices;
        read += choices.first.touch(Rows.page(directory.rowAt(places[i])));
      }
      sum += read + touchRecords(places, placeCount);
    }
  }

  /** Fetches what stopping needs of the rows at some places anywhere in the world. */
  public void fetchToStop(int[] places, int placeCount) {
    int read = 0;
    for (int i = 0; i < placeCount; i++) {
      Table table = directory.crowdAt(places[i]).table;
      int row = directory.rowAt(places[i]);
      read += table.paths.records.touch(row) + table.entities.get(row) + table.sleep.touch(row);
    }
    for (int i = 0; i < placeCount; i++) {
      read += (int) directory.crowdAt(places[i]).table.seats.tenureOf(directory.rowAt(places[i]));
    }
    for (int i = 0; i < placeCount; i++) {
      seats[0] = directory.crowdAt(places[i]).table.seats.inBlock(directory.rowAt(places[i]));
      read += directory.block(Rows.page(places[i])).touch(seats, 1);
    }
    sum += read;
  }

  /** Lists the rows of as many of some items as fit, or their places, and returns the next item. */
  private int list(Agenda agenda, int first, int end, boolean asPlaces) {
    int item = first;
    int listed = 0;
    for (; item < end && listed + MOST_ROWS <= rows.length; item++) {
      long some = agenda.rows(item);
      int page = asPlaces ? agenda.pageId(item) : directory.index(agenda.pageId(item));
      for (long rest = Long.bitCount(some) > MOST_ROWS ? 0 : some; rest != 0; rest &= rest - 1) {
        rows[listed++] = Rows.first(page, rest);
      }
    }
    count = listed;
    return item;
  }

  private int touchRecords(Crowd crowd) {
    int read = 0;
    Records records = crowd.table.paths.records;
    for (int i = 0; i < count; i++) {
      read += records.touch(rows[i]);
    }
    return read;
  }

  private int touchVariables(Crowd crowd) {
    int read = 0;
    for (FloatValues variable : crowd.code.watchedFloats) {
      for (int i = 0; i < count; i++) {
        read += variable.touch(rows[i]);
      }
    }
    for (IntValues variable : crowd.code.watchedInts) {
      for (int i = 0; i < count; i++) {
        read += variable.whole(rows[i]);
      }
    }
    return read;
  }

  private int touchRows(Crowd crowd) {
    int read = 0;
    Table table = crowd.table;
    for (int i = 0; i < count; i++) {
      read += touchRow(table, rows[i], i);
    }
    return read;
  }

  /** Reads the calls of the noted seats, unless a change leaves them to another thread. */
  private int touchCalls(Purpose purpose, Block block) {
    return purpose == Purpose.CHANGES && stage.isShared ? 0 : block.touch(seats, count);
  }

  private int touchMasks(Crowd crowd) {
    int read = 0;
    for (int i = 0; i < count && crowd.plan.states.length >= FEWEST_STATES; i++) {
      read += touchMasks(crowd, rows[i]);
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

  /** Where machines share a block, each has hardly a row or two, so the loops go across them. */
  private void fetchScattered(Purpose purpose, Block block) {
    // Choosing has just fetched the records of those that change.
    sum += purpose == Purpose.CHANGES ? 0 : touchRecords(rows, count);
    sum += purpose == Purpose.LOOKS ? 0 : touchPlaces() + touchCalls(purpose, block);
  }

  private int touchPlaces() {
    int read = 0;
    for (int i = 0; i < count; i++) {
      read += touchRow(directory.crowdAt(rows[i]).table, directory.rowAt(rows[i]), i);
    }
    return read;
  }

  /** Reads a row's alarm and entity, and notes its seat at a position. */
  private int touchRow(Table table, int row, int position) {
    seats[position] = table.seats.inBlock(row);
    return table.sleep.touch(row) + table.entities.array()[row];
  }

  private int touchRecords(int[] places, int placeCount) {
    int read = 0;
    for (int i = 0; i < placeCount; i++) {
      read += directory.recordsAt(places[i]).touch(directory.rowAt(places[i]));
    }
    return read;
  }
}
