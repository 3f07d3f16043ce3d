package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StatePaths;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Tickets;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Gives a new row the saved states that make a valid tree in its chart. Which of them are paused
 * follows from that tree, so no save can make a row whose stacks and active states disagree.
 */
final class PathFitting {
  private final Plan plan;
  private final Table table;
  private final Counterparts found;
  private final int row;
  private final BiConsumer<Dropped.Kind, String> drop;
  private final Map<StateNode, SavedRow.Entered> kept = new LinkedHashMap<>();
  private final Set<StateNode> paused = new HashSet<>();

  PathFitting(Crowd crowd, Counterparts found, int row, BiConsumer<Dropped.Kind, String> drop) {
    this.plan = crowd.plan;
    this.table = crowd.table;
    this.found = found;
    this.row = row;
    this.drop = drop;
  }

  void fit(List<SavedRow.Entered> entered) {
    for (SavedRow.Entered each : entered) {
      StateNode state = found.state(each.state(), each.role() == SavedRow.Role.REGION);
      if (state == null || kept.putIfAbsent(state, each) != null) {
        drop.accept(Dropped.Kind.STATE, each.state());
      }
    }
    kept.keySet().stream()
        .sorted(Comparator.comparingInt(StateNode::index))
        .toList()
        .forEach(this::attach);
    // A paused state passes through its slot, so the active ones come last.
    kept.forEach(
        (state, saved) -> {
          if (paused.contains(state)) {
            activate(state, saved);
            table.stacks.stow(row, state);
          }
        });
    kept.forEach(
        (state, saved) -> {
          if (!paused.contains(state)) {
            activate(state, saved);
          }
        });
  }

  /** Hangs a state under its parent, which has had its turn, or drops it. */
  private void attach(StateNode state) {
    SavedRow.Entered saved = Objects.requireNonNull(kept.get(state));
    if (!state.isRoot()) {
      StateNode holder = state.holder();
      SavedRow.Entered parent = kept.get(holder);
      boolean isCurrent = saved.role() == SavedRow.Role.CURRENT;
      if (parent == null
          || parent.exited()
          || table.paths.hasFinished(row, holder)
          || (isCurrent && table.paths.current(row, holder) != null)) {
        kept.remove(state);
        drop.accept(Dropped.Kind.STATE, saved.state());
        return;
      }
      if (isCurrent) {
        table.paths.setCurrent(row, state);
      }
      if (saved.role() == SavedRow.Role.STACKED || paused.contains(holder)) {
        paused.add(state);
      }
    }
    if (saved.finished() && state.holdsFsm()) {
      table.paths.setFinished(row, state);
    }
  }

  private void resumeTask(StateNode state, SavedRow.Entered saved) {
    SavedRow.Ticket ticket = saved.ticket();
    if (state.spec.task() == null || saved.exited() || saved.job() == SavedRow.Job.DONE) {
      return;
    }
    if (ticket == null) {
      table.tickets.add(row, state, Tickets.UNSTARTED, 0, null);
    } else {
      table.tickets.add(row, state, ticket.stage(), ticket.number(), ticket.future());
    }
  }

  private void activate(StateNode state, SavedRow.Entered saved) {
    Activations slot = table.paths.activations(state);
    table.paths.members.add(state.index, Rows.page(row), Rows.bit(row));
    table.paths.restart(state.slot, Rows.page(row), Rows.bit(row), ChartSpec.NONE);
    table.paths.setTimer(row, state, saved.timer());
    if (saved.exited()) {
      table.paths.markExited(row, state);
    }
    slot.setOutcome(row, saved.outcome());
    StateNode exitTaken = found.state(saved.exitTaken());
    slot.exitTaken.set(row, exitTaken == null ? ChartSpec.NONE : exitTaken.index);
    resumeTask(state, saved);
    slot.updates.set(row, saved.updates());
    slot.physicsUpdates.set(row, saved.physicsUpdates());
    // A state that has got its first random wait draws now, or a whole crowd would wait alike.
    boolean draws = saved.luck() == 0 && plan.of(state).drawsLuck();
    slot.luck.set(row, draws ? table.dice.draw(row) : saved.luck());
    SavedRow.Label running = saved.label();
    if (running == null) {
      return;
    }
    int label = state.labelIndex(running.name());
    if (label == ChartSpec.NONE) {
      drop.accept(Dropped.Kind.LABEL, StatePaths.join(state.path(), running.name()));
      slot.startLabel(row, state.defaultLabel);
    } else {
      slot.startLabel(row, label);
      slot.labelStep.set(
          row, Math.min(running.step(), state.spec.labels().get(label).steps().size()));
      slot.labelWait.set(row, running.waitsUntil());
    }
  }
}
