package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.Tag;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Directory;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Visits entities for the game, whose visitor may make any call and start another walk. */
public final class Walks {
  private final Seating seating;
  private final Directory directory;

  /** For each walk, by the id of a page, the rows that it has still to visit. They are reused. */
  private final List<long[]> walks = new ArrayList<>();

  private int depth;

  Walks(Seating seating, Directory directory) {
    this.seating = seating;
    this.directory = directory;
  }

  /** Visits the entities that are in a state at the call, and still are at their turn. */
  public void forEach(Crowd crowd, StateNode state, IntConsumer visitor) {
    walk(crowd, state, null, visitor);
  }

  /** Visits the entities that have a tag at the call, and still have it at their turn. */
  public void forEach(Tag tag, IntConsumer visitor) {
    walk(null, null, tag, visitor);
  }

  private void walk(
      @Nullable Crowd crowd, @Nullable StateNode state, @Nullable Tag tag, IntConsumer visitor) {
    Page[] pages = seating.pages();
    if (depth == walks.size()) {
      walks.add(new long[0]);
    }
    if (walks.get(depth).length < pages.length) {
      walks.set(depth, new long[directory.pageCount()]);
    }
    long[] left = walks.get(depth++);
    try {
      for (Page page : pages) {
        left[page.id] = crowd == null || page.crowd == crowd ? rowsOf(page, state, tag) : 0;
      }
      for (Page page : pages) {
        while (left[page.id] != 0) {
          long next = Long.lowestOneBit(left[page.id]);
          left[page.id] ^= next;
          if ((rowsOf(page, state, tag) & next) != 0) {
            visitor.accept(page.crowd.table.entities.get(Rows.first(page.index, next)));
          }
        }
      }
    } finally {
      depth--;
    }
  }

  private static long rowsOf(Page page, @Nullable StateNode state, @Nullable Tag tag) {
    Crowd crowd = page.crowd;
    Table table = crowd.table;
    if (tag != null) {
      return Queries.tagged(crowd, tag, page.index);
    }
    // The visitor may have replaced the machine.
    StateNode node = crowd.lookups.state(Objects.requireNonNull(state), crowd.chart.root);
    return table.paths.members.of(node.index, page.index) & ~table.leaving.word(page.index);
  }

  /** Hears that a row has lost its entity, so that no walk visits the row's next one. */
  void skip(int place) {
    for (int i = 0; i < depth; i++) {
      if (Rows.page(place) < walks.get(i).length) {
        walks.get(i)[Rows.page(place)] &= ~Rows.bit(place);
      }
    }
  }
}
