package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.world.Queries;
import dev.hfsm.table.internal.Table;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts the entities in each state of each machine. */
final class Census {
  private Map<Crowd, Edition> editions = Map.of();
  private int revisions;

  /**
   * One machine's counts.
   *
   * @param revision differs between machines, and changes when one is replaced
   * @param counts by the index of the state
   * @param idle the entities that are in no state, by their status
   */
  record Count(
      String name,
      int revision,
      IntArrayList counts,
      Map<String, Integer> idle,
      @Nullable ChartView chart) {
    Count withoutChart() {
      return new Count(name, revision, counts, idle, null);
    }
  }

  private record Edition(int revision, ChartView chart) {}

  List<Count> take(Crowd[] crowds) {
    List<Count> all = new ArrayList<>();
    Map<Crowd, Edition> present = new HashMap<>();
    for (Crowd crowd : crowds) {
      Edition edition = editions.get(crowd);
      if (edition == null) {
        edition = new Edition(++revisions, new ChartView(crowd.machine));
      }
      present.put(crowd, edition);
      IntArrayList counts = new IntArrayList(crowd.chart.states.length);
      for (StateNode state : crowd.chart.states) {
        counts.add(Queries.count(crowd.table, state));
      }
      all.add(
          new Count(
              crowd.chart.name(), edition.revision, counts, idle(crowd.table), edition.chart));
    }
    editions = present;
    return all;
  }

  private static Map<String, Integer> idle(Table table) {
    int fresh = 0;
    int faulted = 0;
    int stopped = 0;
    for (int page = 0; page < table.pages(); page++) {
      long idle = table.seated(page) & ~table.running.word(page);
      long started = idle & ~table.fresh.word(page);
      fresh += Long.bitCount(idle ^ started);
      faulted += Long.bitCount(started & table.faulted.word(page));
      stopped += Long.bitCount(started & ~table.faulted.word(page));
    }
    return Map.of("new", fresh, "faulted", faulted, "stopped", stopped);
  }
}
