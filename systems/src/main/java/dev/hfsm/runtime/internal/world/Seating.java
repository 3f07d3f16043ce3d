package dev.hfsm.runtime.internal.world;

import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.table.internal.Rows;
import java.util.Arrays;
import java.util.List;

/** Finds rows for entities, and keeps the world's pages in the one order between entities. */
public final class Seating {
  public final Vacancies vacancies = new Vacancies();

  private final Directory directory;
  private Page[] ordered = {};

  /** By the id of a page, its position in that order. */
  private int[] ranks = {};

  Seating(Directory directory) {
    this.directory = directory;
  }

  /** Returns the place of the lowest free row that a crowd has in the next block. */
  public int findPlace(Crowd crowd) {
    int block = vacancies.take();
    List<Page> pages = crowd.pages;
    int position = search(pages, block, 0);
    for (int ordinal = 0; ; ordinal++) {
      Page page = pageAt(crowd, position + ordinal, block, ordinal);
      long free = ~crowd.table.occupied.word(page.index);
      if (free != 0) {
        return page.place(Long.numberOfTrailingZeros(free));
      }
    }
  }

  /** Returns the place of a crowd's row at some position in a block, unless that is taken. */
  public int findPlace(Crowd crowd, int block, int position) {
    int ordinal = Rows.page(position);
    Page page = pageAt(crowd, search(crowd.pages, block, ordinal), block, ordinal);
    int place = page.place(position);
    return crowd.table.occupied.contains(page.row(place)) ? findPlace(crowd) : place;
  }

  private Page pageAt(Crowd crowd, int position, int block, int ordinal) {
    List<Page> pages = crowd.pages;
    if (position == pages.size()
        || pages.get(position).block != block
        || pages.get(position).ordinal != ordinal) {
      pages.add(position, directory.addPage(crowd, block, ordinal));
    }
    return pages.get(position);
  }

  /** Returns where a page stands in a crowd's list, or would. */
  private static int search(List<Page> pages, int block, int ordinal) {
    int low = 0;
    int high = pages.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      Page page = pages.get(middle);
      if (page.block < block || (page.block == block && page.ordinal < ordinal)) {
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

  /** Returns a number that orders places as their rows are visited, until a page is added. */
  int rankOf(int place) {
    pages();
    return ranks[Rows.page(place)] << Rows.SHIFT | Rows.lane(place);
  }

  int placeOfRank(int rank) {
    return ordered[Rows.page(rank)].place(rank);
  }
}
