package dev.hfsm.runtime.internal;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.Lookups;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.internal.code.Answers;
import dev.hfsm.runtime.internal.code.Program;
import dev.hfsm.runtime.internal.code.StateCode;
import dev.hfsm.runtime.internal.code.Step;
import dev.hfsm.runtime.internal.rules.Animations;
import dev.hfsm.runtime.internal.rules.Changes;
import dev.hfsm.runtime.internal.rules.Deferred;
import dev.hfsm.runtime.internal.rules.Delivery;
import dev.hfsm.runtime.internal.rules.Entering;
import dev.hfsm.runtime.internal.rules.Holds;
import dev.hfsm.runtime.internal.rules.Leaving;
import dev.hfsm.runtime.internal.rules.Lifecycle;
import dev.hfsm.runtime.internal.rules.Mending;
import dev.hfsm.runtime.internal.rules.Pausing;
import dev.hfsm.runtime.internal.rules.Requests;
import dev.hfsm.runtime.internal.sweep.Choices;
import dev.hfsm.runtime.internal.sweep.Convoys;
import dev.hfsm.runtime.internal.sweep.EventQueue;
import dev.hfsm.runtime.internal.sweep.Polling;
import dev.hfsm.runtime.internal.sweep.Selector;
import dev.hfsm.runtime.internal.sweep.Updates;
import dev.hfsm.table.internal.RowList;
import dev.hfsm.table.internal.Table;
import dev.hfsm.table.internal.Values;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * All entities of one machine in one world: their table, its compiled code, and what works on it.
 */
public final class Crowd {
  public final Engine engine;
  public final BoundMachine machine;
  public final ChartModel chart;
  public final Table table;
  public final Lookups lookups;
  public final Context context;
  public final Agent agent;
  public final BatchView batch;
  public final Answers answers;
  public final Signals signals;
  public final Program program;

  public final Entering entering;
  public final Leaving leaving;
  public final Pausing pausing;
  public final Changes changes;
  public final Lifecycle lifecycle;
  public final Requests requests;
  public final Deferred deferred;
  public final Delivery delivery;
  public final Holds holds;
  public final Animations animations;
  public final Mending mending;

  public final Choices choices;
  public final Convoys convoys;
  public final Selector selector;
  public final Polling polling;
  public final EventQueue eventQueue;
  public final Updates updates;
  public final Inspection inspection;

  final Mailbox.Tally mail;

  /** Compiles a machine for a world. */
  public Crowd(Engine engine, BoundMachine machine) {
    this.engine = engine;
    this.machine = machine;
    chart = machine.chart;
    table = new Table(chart, engine.generations, engine.settings.seed());
    table.sleep.unheeded = !engine.settings.sleep();
    lookups = new Lookups(chart);
    context = new Context(table);
    agent = new AgentView(this);
    batch = new BatchView(this);
    answers = new Answers(table);
    signals = new Signals(this);
    program = new Program(this);
    entering = new Entering(this);
    leaving = new Leaving(this);
    pausing = new Pausing(this);
    changes = new Changes(this);
    lifecycle = new Lifecycle(this);
    requests = new Requests(this);
    deferred = new Deferred(this);
    delivery = new Delivery(this);
    holds = new Holds(this);
    animations = new Animations(this);
    mending = new Mending(this);
    choices = new Choices(this);
    convoys = new Convoys(this);
    selector = new Selector(this);
    polling = new Polling(this);
    eventQueue = new EventQueue(this);
    updates = new Updates(this);
    inspection = new Inspection(this);
    mail = new Mailbox.Tally(table);
  }

  public Binding binding(String name) {
    return Objects.requireNonNull(machine.bindings.get(name), name);
  }

  /** Returns the values behind a handle, as the calling state means it. */
  public Values values(Variable variable) {
    int index = Lookups.knownIndex(variable, chart);
    return table.values[index >= 0 ? index : lookups.variable(variable, context.state()).index];
  }

  /** Returns the node behind a handle, as the calling state means it. */
  public StateNode node(State state) {
    return lookups.state(state, context.state());
  }

  /** Gives a new row's {@code object} variables their first values, unless they have one. */
  public void runFactories(int row, IntPredicate hasValue) {
    for (int variable = 0;
        variable < table.values.length && !machine.factories.isEmpty();
        variable++) {
      Supplier<?> factory = machine.factories.get(variable);
      if (factory != null && !hasValue.test(variable)) {
        table.values[variable].setBoxed(row, factory.get());
        table.values[variable].keep(row);
      }
    }
  }

  /** Runs a hook of a state change, and tells the listeners. */
  public void run(int row, StateCode state, Hook hook) {
    Step[] steps = state.hook(hook);
    if (steps.length > 0) {
      context.at(state.node, Activity.of(hook));
      Step.runEach(steps, row);
    }
    if (signals.hears(hook)) {
      context.at(state.node, Activity.LISTENER);
      signals.after(hook).run(row);
    }
  }

  /** Runs a step for a list of rows, and drops from the list those that it faults. */
  public void runAll(Step step, StateNode state, Activity activity, RowList rows) {
    if (rows.size > 0) {
      int faulted = table.faulted.size();
      context.at(state, activity);
      if (activity.isSweep()) {
        step.sweep(this, rows);
      } else {
        step.runAll(this, rows);
      }
      if (table.faulted.size() != faulted) {
        rows.removeAll(table.faulted);
      }
    }
  }

  /** Stops a row whose callback threw, and has the fault reported. */
  public void fault(int row, Throwable cause) {
    context.row = row;
    report(table.entities.get(row), cause);
    lifecycle.abandon(row);
  }

  void report(int entity, Throwable cause) {
    engine.faults.add(
        new Fault(chart.name(), entity, context.state().path(), context.activity().word, cause));
  }

  /** Throws if one of an entity's queues is full. */
  public void requireRoom(int length, int row, String what) {
    if (length >= Limits.QUEUE_LENGTH) {
      throw new IllegalStateException(
          String.format(
              Locale.ROOT,
              "Machine '%s': entity %d already has %d %s, which is the limit. Make fewer, or let it take them first.",
              chart.name(),
              table.entities.get(row),
              length,
              what));
    }
  }
}
