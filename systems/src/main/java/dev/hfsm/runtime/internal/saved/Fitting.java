package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StatePaths;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.internal.executor.Animations;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Lifecycle;
import dev.hfsm.runtime.internal.executor.Mending;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.TriggerValues;
import dev.hfsm.table.internal.Values;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Writes a saved row into a new row of a chart that may have changed: what still exists is kept,
 * and the rest is reported. No hook runs, and {@link Mending} later enters what is missing.
 */
final class Fitting {
  private final Executor x;
  private final Crowd crowd;
  private final Table table;
  private final Counterparts found;
  private final SavedRow saved;
  private final int row;
  private final Losses losses;

  /** The executor is at the row's page. */
  Fitting(Executor x, Counterparts found, SavedRow saved, int row, Losses losses) {
    this.x = x;
    this.crowd = x.crowd;
    this.table = x.table;
    this.found = found;
    this.saved = saved;
    this.row = row;
    this.losses = losses;
  }

  /** {@code entities} gives the living entity, or none, for an id in the save. */
  void fit(IntUnaryOperator entities) {
    life();
    memory();
    designations();
    new PathFitting(crowd, found, row, this::drop).fit(saved.entered());
    events();
    pushes();
    held();
    animations();
    variables(entities);
    table.clockChanged(row);
  }

  private void life() {
    if (saved.status() != Status.NEW) {
      table.setRunning(row, saved.status() == Status.RUNNING);
    }
    table.faulted.set(row, saved.status() == Status.FAULTED);
    table.initialized.set(row, saved.has(SavedRow.INITIALIZED));
    table.noUpdate.set(row, saved.has(SavedRow.NO_UPDATE));
    table.noPhysicsUpdate.set(row, saved.has(SavedRow.NO_PHYSICS_UPDATE));
    table.noInput.set(row, saved.has(SavedRow.NO_INPUT));
    table.setTimeScale(row, saved.timeScale());
    table.setDeactivated(row, saved.has(SavedRow.DEACTIVATED));
    table.dice.resume(row, saved.seed(), saved.draws());
    SavedRow.Turn turn = saved.turn();
    if (turn != null) {
      table.schedule.resumeInterval(
          row, turn.interval(), turn.turnIn(), Math.max(turn.secondsOwed(), 0), turn.stepsOwed());
    }
  }

  private void memory() {
    StateNode previous = found.state(saved.previous());
    if (previous != null) {
      table.paths.records.setPrevious(row, previous.index);
    }
    for (String path : saved.history()) {
      StateNode child = found.childOfFsm(path);
      if (child == null) {
        drop(Dropped.Kind.HISTORY, path);
      } else {
        table.paths.remember(row, child);
      }
    }
    for (SavedRow.Since since : saved.since()) {
      StateNode state = found.state(since.state());
      if (state != null) {
        table.paths.exitedAt(state).set(row, now() - since.seconds());
      }
    }
  }

  private void designations() {
    for (String path : saved.entries()) {
      StateNode entry = found.childOfFsm(path);
      if (entry == null) {
        drop(Dropped.Kind.DESIGNATION, path);
      } else {
        table.designations.setEntry(row, entry);
      }
    }
    for (SavedRow.Exit exit : saved.exits()) {
      StateNode state = found.childOfFsm(exit.state());
      if (state == null
          || (exit.isExit() && table.designations.entry(row, state.holder()) == state)) {
        drop(Dropped.Kind.DESIGNATION, exit.state());
      } else {
        table.designations.setExit(row, state, exit.isExit());
      }
    }
  }

  private void events() {
    for (SavedRow.Queued queued : saved.events()) {
      int event = table.chart.indexOf(new Event(queued.event()));
      if (event == ChartSpec.NONE) {
        drop(Dropped.Kind.EVENT, queued.event());
      } else {
        table
            .inbox
            .queueOf(row)
            .add(
                row,
                event,
                queued.marks(),
                0,
                queued.payload(),
                now() + queued.dueIn(),
                queued.message());
      }
    }
  }

  private void pushes() {
    for (SavedRow.Push push : saved.pushes()) {
      StateNode target = found.state(push.state());
      if (target == null || target.isRoot()) {
        drop(Dropped.Kind.PUSH, push.state());
        continue;
      }
      String name = push.label();
      int label = name == null ? ChartSpec.NONE : target.labelIndex(name);
      if (name != null && label == ChartSpec.NONE) {
        drop(Dropped.Kind.LABEL, StatePaths.join(push.state(), name));
      }
      table.pushes.append(row, 0, target.index, label, 0, push.message());
    }
  }

  private void held() {
    for (SavedRow.Held held : saved.held()) {
      TransitionNode transition = found.transition(held);
      StateNode source = found.state(held.source());
      if (transition != null && source != null && canHold(transition, source)) {
        table.held.append(row, transition.index, source.index, 0, held.payload(), held.message());
      } else {
        drop(
            Dropped.Kind.TRANSITION,
            held.source() + (held.target() == null ? " pop" : " to " + held.target()));
      }
    }
  }

  private boolean canHold(TransitionNode transition, StateNode source) {
    return crowd.plan.holdsTransitions
        && (table.paths.isActive(row, source) || table.stacks.isPaused(row, source))
        && (transition.isAny()
            ? source.isInFsm() && source.holder() == transition.state
            : source == transition.state);
  }

  private void animations() {
    for (SavedRow.Playing playing : saved.animations()) {
      StateNode state = found.state(playing.state());
      if (state == null) {
        drop(Dropped.Kind.ANIMATION, playing.state());
      } else {
        Animations.set(table, row, state, playing.animation());
      }
    }
  }

  private void variables(IntUnaryOperator entities) {
    BitSet loaded = new BitSet();
    for (SavedRow.Value value : saved.values()) {
      VariableNode variable = found.variable(value);
      if (variable == null) {
        drop(Dropped.Kind.VARIABLE, value.path());
      } else {
        loaded.set(variable.index);
        variable(table.values[variable.index], value, entities);
      }
    }
    try {
      crowd.runFactories(row, loaded::get);
    } catch (Throwable fromFactory) {
      x.at(table.chart.root.index, Activity.INIT);
      Lifecycle.fault(x, row, fromFactory);
      x.release();
    }
  }

  private void variable(Values values, SavedRow.Value value, IntUnaryOperator entities) {
    if (values instanceof TriggerValues trigger) {
      trigger.setUnseen(row, Boolean.TRUE.equals(value.value()));
      if (trigger.hasHold() && value.reset() instanceof Double seconds) {
        trigger.heldUntil.set(row, now() + seconds);
      }
      return;
    }
    if (value.hasReset()) {
      values.setBoxed(row, here(value, value.reset(), entities));
      values.keep(row);
    }
    values.setBoxed(row, here(value, value.value(), entities));
  }

  private @Nullable Object here(
      SavedRow.Value variable, @Nullable Object value, IntUnaryOperator entities) {
    if (variable.type() == VariableType.ENTITY
        && value instanceof Integer id
        && id != EntityVar.NONE) {
      int entity = entities.applyAsInt(id);
      if (entity == EntityVar.NONE) {
        drop(Dropped.Kind.REFERENCE, variable.path());
      }
      return entity;
    }
    return value;
  }

  private double now() {
    return table.clocks.now(row);
  }

  private void drop(Dropped.Kind kind, String name) {
    losses.add(saved.machine(), kind, name, table.entities.get(row));
  }
}
