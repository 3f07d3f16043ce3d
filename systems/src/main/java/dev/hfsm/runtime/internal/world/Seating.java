package dev.hfsm.runtime.internal.world;

import dev.hfsm.runtime.internal.executor.Block;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.executor.Stage;
import dev.hfsm.table.internal.Bits;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Seats;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Finds rows for entities, and keeps the world's pages in the one order between entities. */
public final class Seating {
  public final Vacancies vacancies = new Vacancies();

  private final Directory directory;
  private final int blockSize;
  private final Int2ObjectMap<Block> byNumber = new Int2ObjectOpenHashMap<>();
  private Page[] ordered = {};
  private Block[] blocks = {};

  /** By the id of a page, its position in that order. */
  private int[] ranks = {};

  Seating(Stage stage) {
    directory = stage.directory;
    blockSize = stage.blockSize;
  }

  /** Gives a seat the lowest free row that a crowd has in its block, and returns that place. */
  public int findPlace(Crowd crowd, long tenure) {
    Block block = blockOf(Seats.seat(tenure) / blockSize);
    Bits occupied = crowd.table.occupied;
    int ordinal = 0;
    for (Page page : block.pages) {
      if (page.crowd == crowd && page.ordinal == ordinal) {
        long free = ~occupied.word(page.index);
        if (free != 0) {
          return assign(page, Long.numberOfTrailingZeros(free), tenure);
        }
        ordinal++;
      }
    }
    return assign(pageAt(crowd, block.number, ordinal), 0, tenure);
  }

  /** Gives it the row at some position in the block instead, unless that is taken. */
  public int findPlace(Crowd crowd, long tenure, int position) {
    Page page = pageAt(crowd, Seats.seat(tenure) / blockSize, Rows.page(position));
    return crowd.table.occupied.contains(page.row(position))
        ? findPlace(crowd, tenure)
        : assign(page, position, tenure);
  }

  /** Gives a seat the row at a place of its block, and returns the place. */
  public int assign(Page page, int lane, long tenure) {
    page.crowd.table.seats.assign(page.row(lane), tenure, page.block.number * blockSize);
    return page.place(lane);
  }

  private Page pageAt(Crowd crowd, int block, int ordinal) {
    List<Page> pages = crowd.pages;
    int position = search(pages, block, ordinal);
    if (position == pages.size()
        || pages.get(position).block.number != block
        || pages.get(position).ordinal != ordinal) {
      pages.add(position, directory.addPage(crowd, blockOf(block), ordinal));
    }
    return pages.get(position);
  }

  private Block blockOf(int number) {
    Block block = byNumber.get(number);
    if (block == null) {
      block = new Block(number);
      byNumber.put(number, block);
    }
    return block;
  }

  /** Returns where a page stands in a crowd's list, or would. */
  private static int search(List<Page> pages, int block, int ordinal) {
    int low = 0;
    int high = pages.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      Page page = pages.get(middle);
      if (page.block.number < block || (page.block.number == block && page.ordinal < ordinal)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Returns all pages in order, in an array that is never changed. */
  public Page[] pages() {
    if (ordered.length < directory.pageCount()) {
      Page[] all = Arrays.copyOf(ordered, directory.pageCount());
      for (int id = ordered.length; id < all.length; id++) {
        all[id] = directory.page(id);
      }
      Arrays.sort(all, Page.ORDER);
      ranks = new int[all.length];
      for (int rank = 0; rank < all.length; rank++) {
        ranks[all[rank].id] = rank;
      }
      ordered = all;
    }
    return ordered;
  }

  /** Returns all blocks in order, in an array that is never changed. */
  Block[] blocks() {
    if (blocks.length < byNumber.size()) {
      blocks = byNumber.values().toArray(Block[]::new);
      Arrays.sort(blocks, Comparator.comparingInt(block -> block.number));
    }
    return blocks;
  }

  /** Returns a number that orders places as their rows are visited, until a page is added. */
  int rankOf(int place) {
    pages();
    return ranks[Rows.page(place)] << Rows.SHIFT | Rows.lane(place);
  }

  int placeOfRank(int rank) {
    return ordered[Rows.page(rank)].place(rank);
  }
}
