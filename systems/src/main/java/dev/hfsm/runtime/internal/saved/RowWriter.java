package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.world.Queries;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Designations;
import dev.hfsm.table.internal.Paths;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Schedule;
import dev.hfsm.table.internal.Table;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells a sink all that decides a row's future, by name. It allocates nothing itself. */
final class RowWriter {
  private static final StateNode[] NO_STATES = {};

  private final Plan plan;
  private final Table table;
  private final Paths paths;
  private final StateNode[] states;
  private final StateNode[] fsms;
  private final Sink out;
  private final ValueWriter values;
  private int row;
  private double now;

  RowWriter(Plan plan, Table table, Sink out) {
    this.plan = plan;
    this.table = table;
    this.paths = table.paths;
    this.states = table.chart.states;
    fsms = Arrays.stream(states).filter(StateNode::holdsFsm).toArray(StateNode[]::new);
    this.out = out;
    values = new ValueWriter(table, out);
  }

  void write(int someRow) {
    row = someRow;
    now = table.clocks.now(row);
    out.text(table.chart.name());
    out.count(SavedRow.STATUSES.indexOf(Queries.status(table, row)));
    out.count(flags());
    out.real(table.schedule.timeScale(row));
    turn();
    out.random(table.dice.seed(row), table.dice.draws.get(row));
    state(table.chart.stateOrNull(paths.records.previous(row)));
    entered();
    history();
    designations();
    since();
    values.write(row);
    events();
    pushes();
    held();
    animations();
  }

  private int flags() {
    return (table.initialized.contains(row) ? SavedRow.INITIALIZED : 0)
        | (table.schedule.isDeactivated(row) ? SavedRow.DEACTIVATED : 0)
        | (table.noUpdate.contains(row) ? SavedRow.NO_UPDATE : 0)
        | (table.noPhysicsUpdate.contains(row) ? SavedRow.NO_PHYSICS_UPDATE : 0)
        | (table.noInput.contains(row) ? SavedRow.NO_INPUT : 0);
  }

  private void turn() {
    Schedule schedule = table.schedule;
    out.flag(schedule.awaitsTurn(row));
    if (schedule.awaitsTurn(row)) {
      out.count(schedule.interval(row));
      out.count(schedule.framesToTurn(row));
      out.seconds(now - schedule.lastTurnAt(row));
      out.count(schedule.turn.contains(row) ? 0 : schedule.stepsOwed(row));
    }
  }

  private void entered() {
    enteredFrom(table.chart.root);
    RowQueue paused = table.stacks.entries;
    Activations stowed = table.stacks.activations;
    for (int entry = paused.first(row); entry != RowQueue.END; entry = paused.next(row, entry)) {
      entered(states[paused.state.get(entry)], stowed, entry, table.stacks.timers.get(entry));
    }
    out.text(null);
  }

  /** Tells a state and all inside it that are active, in document order. */
  private void enteredFrom(StateNode top) {
    for (StateNode state = top;
        state != null && paths.isActive(row, state);
        state = paths.current(row, state)) {
      entered(state, paths.activations(state), row, paths.timer(row, state));
      for (int region = 0; state.parallel && region < state.children.length; region++) {
        enteredFrom(state.children[region]);
      }
    }
  }

  private void entered(StateNode state, Activations activations, int at, double timer) {
    state(state);
    out.count(SavedRow.ROLES.indexOf(role(state)));
    out.flag(activations.exited.contains(at));
    out.flag(paths.hasFinished(row, state));
    out.seconds(timer);
    out.count(activations.updates.get(at));
    out.count(activations.physicsUpdates.get(at));
    // A state that draws none would show that of the last one in its slot.
    out.count(plan.of(state).drawsLuck() ? activations.luck.get(at) : 0);
    int label = activations.label.get(at);
    label(state, label);
    if (label != ChartSpec.NONE) {
      out.count(activations.labelStep.get(at));
      out.seconds(activations.labelWait.get(at));
    }
    out.count(activations.outcome(at));
    state(
        paths.hasFinished(row, state)
            ? table.chart.stateOrNull(activations.exitTaken.get(at))
            : null);
    task(state);
  }

  private void task(StateNode state) {
    RowQueue tasks = table.tickets.entries;
    int entry = tasks.find(row, state.index);
    SavedRow.Job without = state.spec.task() == null ? SavedRow.Job.NONE : SavedRow.Job.DONE;
    out.count(SavedRow.JOBS.indexOf(entry == RowQueue.END ? without : SavedRow.Job.WAITING));
    if (entry != RowQueue.END && out.staysInMemory()) {
      out.count(tasks.what.get(entry));
      out.fixed64(table.tickets.numbers.get(entry));
      out.object(tasks.message.get(entry), "the task of", state.path());
    }
  }

  private SavedRow.Role role(StateNode state) {
    if (state.isRoot() || paths.current(row, state.holder()) == state) {
      return SavedRow.Role.CURRENT;
    }
    return state.isInFsm() ? SavedRow.Role.STACKED : SavedRow.Role.REGION;
  }

  private void history() {
    for (StateNode fsm : fsms) {
      StateNode remembered = paths.remembered(row, fsm);
      if (remembered != null) {
        state(remembered);
      }
    }
    out.text(null);
  }

  private void designations() {
    Designations designations = table.designations;
    boolean designated = designations.wasGivenAny(row);
    for (StateNode fsm : designated ? fsms : NO_STATES) {
      if (designations.entry(row, fsm).index != fsm.spec.initial()) {
        state(designations.entry(row, fsm));
      }
    }
    out.text(null);
    for (StateNode state : designated ? states : NO_STATES) {
      boolean isExit = designations.isExit(row, state);
      if (isExit != (state.type() == StateType.EXIT)) {
        state(state);
        out.flag(isExit);
      }
    }
    out.text(null);
  }

  private void since() {
    for (StateNode state : paths.hasExitTimes() ? states : NO_STATES) {
      double exitedAt = paths.exitedAt(state).get(row);
      if (Double.isFinite(exitedAt)) {
        state(state);
        out.seconds(now - exitedAt);
      }
    }
    out.text(null);
  }

  private void events() {
    RowQueue events = table.inbox.queueOf(row);
    double dueIn = 0;
    for (int entry = events.first(row); entry != RowQueue.END; entry = events.next(row, entry)) {
      String name = eventName(events.what.get(entry));
      dueIn = Math.max(dueIn, dueIn(events.time.get(entry)));
      out.text(name);
      out.seconds(dueIn);
      out.real(events.payload.get(entry));
      out.object(events.message.get(entry), "the message of the event", name);
      out.count(events.state.get(entry) & SavedRow.EVENT_MARKS);
    }
    out.text(null);
  }

  /**
   * Takes off what rounding may have added to a delay. Otherwise an event that is sent with the
   * same delay just after loading, on a clock that rounds differently, could overtake this one.
   */
  private double dueIn(double due) {
    double rounding = Math.ulp(due);
    return due - now > rounding ? due - now - rounding : due - now;
  }

  private void pushes() {
    RowQueue pushes = table.pushes;
    for (int entry = pushes.first(row); entry != RowQueue.END; entry = pushes.next(row, entry)) {
      StateNode target = states[pushes.state.get(entry)];
      state(target);
      label(target, pushes.detail.get(entry));
      out.object(pushes.message.get(entry), "the message of the push of", target.path());
    }
    out.text(null);
  }

  private void held() {
    RowQueue held = table.held;
    for (int entry = held.first(row); entry != RowQueue.END; entry = held.next(row, entry)) {
      TransitionNode transition = table.chart.transitions[held.what.get(entry)];
      state(transition.state);
      out.flag(transition.isAny());
      out.count(SavedRow.KINDS.indexOf(transition.kind()));
      state(transition.target);
      out.text(
          transition.spec.event() == ChartSpec.NONE ? null : eventName(transition.spec.event()));
      out.count(Counterparts.rank(transition));
      state(states[held.state.get(entry)]);
      out.real(held.payload.get(entry));
      out.object(
          held.message.get(entry), "the message of a held transition of", transition.state.path());
    }
    out.text(null);
  }

  private void animations() {
    RowQueue changed = table.animations;
    for (int entry = changed.first(row); entry != RowQueue.END; entry = changed.next(row, entry)) {
      AnimationSettings animation =
          (AnimationSettings) Objects.requireNonNull(changed.message.get(entry));
      state(states[changed.state.get(entry)]);
      out.text(animation.name());
      out.real(animation.blend());
      out.real(animation.speed());
      out.flag(animation.backwards());
    }
    out.text(null);
  }

  private void state(@Nullable StateNode state) {
    out.text(state == null ? null : state.path());
  }

  private void label(StateNode state, int label) {
    out.text(label == ChartSpec.NONE ? null : state.spec.labels().get(label).name());
  }

  private String eventName(int event) {
    return table.chart.events().get(event).name();
  }
}
