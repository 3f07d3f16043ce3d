package dev.hfsm.editor.internal;

import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.internal.world.Inspection;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * A queued event, due in so many seconds; or a queued push, whose name is a path.
 *
 * @param deferred whether it is due, and a state keeps it waiting
 */
public record Queued(String name, boolean push, boolean deferred, Shown payload, Shown dueIn) {
  private static final int MOST = 20;

  /** Returns the first of all that waits for an entity, pushes first. */
  public static List<Queued> firstOf(Inspection inspection) {
    Table table = inspection.crowd().table;
    int row = inspection.row();
    List<StateNode> alive = inspection.alive();
    List<Queued> queue = new ArrayList<>();
    for (RowQueue source : List.of(table.pushes, table.inbox.queueOf(row))) {
      boolean push = source == table.pushes;
      for (int entry = source.first(row);
          entry != RowQueue.END && queue.size() < MOST;
          entry = source.next(row, entry)) {
        int event = source.what.get(entry);
        double dueIn = push ? 0 : Math.max(source.time.get(entry) - table.clocks.now(row), 0);
        queue.add(
            new Queued(
                push
                    ? table.chart.states[source.state.get(entry)].path()
                    : table.chart.spec.events().get(event),
                push,
                !push
                    && dueIn == 0
                    && alive.stream().anyMatch(state -> state.spec.defer().contains(event)),
                new Shown(source.payload.get(entry)),
                new Shown((float) dueIn)));
      }
    }
    return queue;
  }
}
