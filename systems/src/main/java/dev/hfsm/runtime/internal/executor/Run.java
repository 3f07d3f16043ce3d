package dev.hfsm.runtime.internal.executor;

import java.util.ArrayList;
import java.util.List;

/** One machine's pages in one block, as a walk reads them: it need not visit an idle page. */
public final class Run {
  /** The position of its first page in the block. */
  final int first;

  /** The {@link Page#id} and {@link Page#index} of each page. */
  public final int[] ids;

  public final int[] indexes;

  private final Page leader;

  private Run(Page[] pages, int first, int end) {
    this.first = first;
    leader = pages[first];
    ids = new int[end - first];
    indexes = new int[ids.length];
    for (int position = 0; position < ids.length; position++) {
      ids[position] = pages[first + position].id;
      indexes[position] = pages[first + position].index;
    }
  }

  /** Splits pages that are in {@link Page#ORDER}. */
  static Run[] of(Page[] pages) {
    List<Run> runs = new ArrayList<>();
    for (int first = 0, end = 1; first < pages.length; end++) {
      if (end == pages.length || pages[end].crowd != pages[first].crowd) {
        runs.add(new Run(pages, first, end));
        first = end;
      }
    }
    return runs.toArray(Run[]::new);
  }

  public Crowd crowd() {
    return leader.crowd;
  }
}
