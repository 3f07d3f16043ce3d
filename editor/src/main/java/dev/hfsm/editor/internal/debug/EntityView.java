package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.chart.internal.VariableSpec;
import dev.hfsm.runtime.internal.world.Queries;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Schedule;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The watched entity as the page shows it.
 *
 * @param machine null once the entity has lost it
 * @param queued how many events and pushes wait, of which the queue has the first
 */
record EntityView(
    int id,
    @Nullable String machine,
    String status,
    Pace pace,
    List<Stay> states,
    List<Slot> variables,
    List<Queued> queue,
    int queued,
    List<Explanation> transitions,
    List<Log.Entry> log) {

  /** For how many seconds a state that was left is still shown. */
  private static final double FADE_SECONDS = 5;

  private static final int MOST_QUEUED = 20;

  /** How the entity gets its frames. */
  record Pace(boolean deactivated, boolean manual, int interval, float timeScale) {}

  enum Presence {
    ACTIVE,
    EXITED,
    PAUSED,
    LEFT
  }

  /** The seconds are the state's timer, or for one that was left the time since. */
  record Stay(String path, Presence presence, float seconds, @Nullable String label) {}

  record Slot(String name, String state, VariableType type, Shown value, String comment) {}

  /** A queued event, due in so many seconds; or a queued push, whose name is a path. */
  record Queued(String name, boolean push, Shown payload, Shown dueIn) {}

  static EntityView gone(int entity, Log log) {
    Pace none = new Pace(false, false, 1, 1);
    return new EntityView(
        entity, null, "gone", none, List.of(), List.of(), List.of(), 0, List.of(), log.entries());
  }

  static EntityView of(int entity, Trail trail, Log log) {
    Table table = trail.crowd.table;
    Schedule schedule = table.schedule;
    int row = trail.row;
    return new EntityView(
        entity,
        table.chart.name(),
        ChartView.word(Queries.status(table, row)),
        new Pace(
            schedule.isDeactivated(row),
            table.chart.process() == ProcessType.MANUAL,
            schedule.interval(row),
            schedule.timeScale(row)),
        states(trail),
        variables(table, row),
        queue(table, row),
        table.inbox.queueOf(row).size(row) + table.pushes.size(row),
        trail.explainer.all(),
        log.entries());
  }

  private static List<Stay> states(Trail trail) {
    Table table = trail.crowd.table;
    int row = trail.row;
    List<Stay> stays = new ArrayList<>();
    for (StateNode state : table.chart.states) {
      if (table.paths.isActive(row, state)) {
        int label = table.paths.activations(state).label.get(row);
        stays.add(
            new Stay(
                state.path(),
                table.paths.isExited(row, state) ? Presence.EXITED : Presence.ACTIVE,
                Queries.timeIn(table, row, state),
                label == ChartSpec.NONE ? null : state.spec.labels().get(label).name()));
      } else if (table.stacks.isPaused(row, state)) {
        stays.add(new Stay(state.path(), Presence.PAUSED, Queries.timeIn(table, row, state), null));
      } else if (trail.sinceLeft(state) < FADE_SECONDS) {
        stays.add(new Stay(state.path(), Presence.LEFT, (float) trail.sinceLeft(state), null));
      }
    }
    return stays;
  }

  private static List<Slot> variables(Table table, int row) {
    List<Slot> slots = new ArrayList<>();
    for (VariableNode variable : table.chart.variables) {
      VariableSpec spec = variable.spec;
      Object value = table.values[variable.index].boxed(row);
      Shown shown = Shown.of(value, spec.type() == VariableType.ENTITY);
      slots.add(new Slot(spec.name(), variable.state.path(), spec.type(), shown, spec.comment()));
    }
    return slots;
  }

  private static List<Queued> queue(Table table, int row) {
    List<Queued> queue = new ArrayList<>();
    for (RowQueue source : List.of(table.pushes, table.inbox.queueOf(row))) {
      boolean push = source == table.pushes;
      for (int entry = source.first(row);
          entry != RowQueue.END && queue.size() < MOST_QUEUED;
          entry = source.next(row, entry)) {
        double dueIn = push ? 0 : Math.max(source.time.get(entry) - table.clocks.now(row), 0);
        String name =
            push
                ? table.chart.states[source.state.get(entry)].path()
                : table.chart.spec.events().get(source.what.get(entry));
        queue.add(
            new Queued(name, push, new Shown(source.payload.get(entry)), new Shown((float) dueIn)));
      }
    }
    return queue;
  }
}
