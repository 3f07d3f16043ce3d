package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.VariableHandle;
import dev.hfsm.table.internal.Records;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The pages of a world, and the place of each entity that has a machine. */
public final class Directory {
  /** The place of an entity without a machine. */
  public static final int NOWHERE = -1;

  final Docket docket = new Docket();

  private Page[] pages = {};
  private int pageCount;

  // What the pages say, by id, for code that goes from page to page too fast for the cache.
  private Crowd[] crowds = {};
  private Records[] records = {};
  private int[] indexes = {};
  private Block[] blocks = {};
  private int[] places = {};

  /** By the serial of a machine's own handle. Where two meet, the later machine has it. */
  private final @Nullable Values[] byHandle = new Values[1024];

  /** Connects a crowd's variables, in place of those of the crowd that it may replace. */
  public void connect(Crowd crowd, @Nullable Crowd replaced) {
    for (int i = 0; i < byHandle.length; i++) {
      Values values = byHandle[i];
      if (replaced != null && values != null && values.owner == replaced) {
        byHandle[i] = null;
      }
    }
    for (Values values : crowd.table.values) {
      values.owner = crowd;
      byHandle[values.serial & (byHandle.length - 1)] = values;
    }
  }

  /**
   * Returns the values behind a handle in a crowd, or null if the calling state must be asked. At
   * first nothing but the last test depends on the crowd, so the JIT lifts the rest out of a game's
   * loop over its entities.
   */
  public @Nullable Values find(Crowd crowd, Variable variable) {
    int serial = ((VariableHandle) variable).serial;
    Values values = byHandle[serial & (byHandle.length - 1)];
    return values != null && values.serial == serial && values.owner == crowd
        ? values
        : Ports.find(crowd.ports.byHandle, variable);
  }

  /** Adds a page to the world and to a crowd's table. */
  public Page addPage(Crowd crowd, Block block, int ordinal) {
    Page page = new Page(pageCount, crowd, crowd.table.pages(), block, ordinal);
    block.add(page);
    crowd.table.growTo(page.index + 1);
    if (pageCount == pages.length) {
      pages = Arrays.copyOf(pages, 2 * pageCount + 1);
      crowds = Arrays.copyOf(crowds, pages.length);
      records = Arrays.copyOf(records, pages.length);
      indexes = Arrays.copyOf(indexes, pages.length);
      blocks = Arrays.copyOf(blocks, pages.length);
      docket.makeRoom(pages.length);
    }
    handOver(page, crowd);
    docket.add(page.id);
    indexes[pageCount] = page.index;
    blocks[pageCount] = block;
    pages[pageCount++] = page;
    return page;
  }

  /** Gives a page to the crowd that replaces its own. */
  public void handOver(Page page, Crowd successor) {
    page.crowd = successor;
    crowds[page.id] = successor;
    records[page.id] = successor.table.paths.records;
    successor.notePage(page);
  }

  /** Has all blocks forget their rows' calls, because tables or code have changed. */
  public void forgetCalls(boolean keepMemory) {
    for (int id = 0; id < pageCount; id++) {
      Block block = pages[id].block;
      if (block.pages[0] == pages[id]) {
        block.forgetCalls(keepMemory);
      }
    }
  }

  public int pageCount() {
    return pageCount;
  }

  public Page page(int id) {
    return pages[id];
  }

  public Page pageAt(int place) {
    return pages[Rows.page(place)];
  }

  Crowd crowd(int pageId) {
    return crowds[pageId];
  }

  int index(int pageId) {
    return indexes[pageId];
  }

  Block block(int pageId) {
    return blocks[pageId];
  }

  public Crowd crowdAt(int place) {
    return crowds[Rows.page(place)];
  }

  Records recordsAt(int place) {
    return records[Rows.page(place)];
  }

  public int rowAt(int place) {
    return indexes[Rows.page(place)] << Rows.SHIFT | Rows.lane(place);
  }

  public int placeOf(int entity) {
    return entity >= 0 && entity < places.length ? places[entity] : NOWHERE;
  }

  public @Nullable Crowd crowdOf(int entity) {
    int place = placeOf(entity);
    return place == NOWHERE ? null : crowdAt(place);
  }

  /** Returns the row of an entity that has a crowd. */
  public int rowOf(int entity) {
    return rowAt(places[entity]);
  }

  public void put(int entity, int place) {
    places = put(places, entity, place);
  }

  /** Writes to an array of places that ids index, and returns it or a longer one. */
  public static int[] put(int[] places, int entity, int place) {
    int[] longer = places;
    if (entity >= places.length) {
      longer = Arrays.copyOf(places, entity + entity / 4 + Rows.PER_PAGE);
      Arrays.fill(longer, places.length, longer.length, NOWHERE);
    }
    longer[entity] = place;
    return longer;
  }
}
