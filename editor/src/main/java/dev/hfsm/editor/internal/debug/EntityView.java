package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.chart.internal.VariableSpec;
import dev.hfsm.editor.internal.Queued;
import dev.hfsm.editor.internal.Shown;
import dev.hfsm.runtime.internal.world.Queries;
import dev.hfsm.table.internal.Schedule;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The watched entity as the page shows it.
 *
 * @param choice counts the entities that have been watched, and so tells two owners of an id apart
 * @param machine null once the entity has lost it
 * @param queued how many events and pushes wait, of which the queue has the first
 */
record EntityView(
    int id,
    int choice,
    @Nullable String machine,
    String status,
    Pace pace,
    List<Stay> states,
    List<String> tags,
    List<String> components,
    List<Slot> variables,
    List<Queued> queue,
    int queued,
    List<Explanation> transitions,
    List<Log.Entry> log) {

  /** For how many seconds a state that was left is still shown. */
  private static final double FADE_SECONDS = 5;

  /** How the entity gets its frames. */
  record Pace(boolean deactivated, boolean manual, int interval, float timeScale) {}

  enum Presence {
    ACTIVE,
    EXITED,
    PAUSED,
    LEFT
  }

  /**
   * A state that the entity is in, or has just left.
   *
   * @param seconds its timer, or for one that was left the time since
   * @param succeeded its stored outcome
   * @param task the one that it waits for
   */
  record Stay(
      String path,
      Presence presence,
      float seconds,
      @Nullable String label,
      @Nullable Boolean succeeded,
      @Nullable String task) {}

  record Slot(
      String name,
      String state,
      VariableType type,
      Shown value,
      @Nullable String from,
      String comment) {}

  static EntityView gone(int entity, int choice, Log log) {
    Pace none = new Pace(false, false, 1, 1);
    return new EntityView(
        entity,
        choice,
        null,
        "gone",
        none,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        0,
        List.of(),
        log.entries());
  }

  static EntityView of(int entity, int choice, Trail trail, Log log) {
    Table table = trail.crowd.table;
    Schedule schedule = table.schedule;
    int row = trail.row;
    List<StateNode> alive = trail.inspection.alive();
    return new EntityView(
        entity,
        choice,
        table.chart.name(),
        ChartView.word(Queries.status(table, row)),
        new Pace(
            schedule.isDeactivated(row),
            table.chart.process() == ProcessType.MANUAL,
            schedule.interval(row),
            schedule.timeScale(row)),
        states(trail),
        alive.stream().flatMap(state -> state.spec.tags().stream()).distinct().toList(),
        alive.stream().flatMap(state -> state.spec.components().stream()).distinct().toList(),
        Arrays.stream(table.chart.variables).map(variable -> slot(variable, trail)).toList(),
        Queued.firstOf(trail.inspection),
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
            stay(
                trail,
                state,
                table.paths.isExited(row, state) ? Presence.EXITED : Presence.ACTIVE,
                label == ChartSpec.NONE ? null : state.spec.labels().get(label).name()));
      } else if (table.stacks.isPaused(row, state)) {
        stays.add(stay(trail, state, Presence.PAUSED, null));
      } else if (trail.sinceLeft(state) < FADE_SECONDS) {
        stays.add(
            new Stay(
                state.path(), Presence.LEFT, (float) trail.sinceLeft(state), null, null, null));
      }
    }
    return stays;
  }

  private static Stay stay(
      Trail trail, StateNode state, Presence presence, @Nullable String label) {
    Invocation task = state.spec.task();
    return new Stay(
        state.path(),
        presence,
        Queries.timeIn(trail.crowd.table, trail.row, state),
        label,
        trail.inspection.outcomeOf(state),
        task != null && trail.inspection.awaitsTask(state) ? task.word() : null);
  }

  private static Slot slot(VariableNode variable, Trail trail) {
    VariableSpec spec = variable.spec;
    Shown value = Shown.of(trail.variables.read(variable), spec.type() == VariableType.ENTITY);
    return new Slot(
        spec.name(), variable.state.path(), spec.type(), value, spec.from(), spec.comment());
  }
}
