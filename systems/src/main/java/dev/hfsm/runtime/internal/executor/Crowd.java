package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.Lookups;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.plan.Plan;
import dev.hfsm.runtime.internal.plan.StatePlan;
import dev.hfsm.table.internal.Activations;
import dev.hfsm.table.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All entities of one machine in one world: a plan, a table, and the game's code for that world.
 */
public final class Crowd {
  public final BoundMachine machine;
  public final ChartModel chart;
  public final Plan plan;
  public final Table table;
  public final Lookups lookups;
  public final Code code;
  public final Ports ports;
  public final Pending pending;
  public final Watched watched = new Watched();

  /** In {@link Page#ORDER}. */
  public final List<Page> pages = new ArrayList<>();

  /** By the index of a page. */
  private int[] pageIds = {};

  /** Whether the phase at hand has work in it. */
  public boolean inPhase;

  /** The event that was last looked up, and its index. Games send one event to many. */
  private @Nullable Event lastEvent;

  private int lastEventIndex;

  public Crowd(Stage stage, BoundMachine machine) {
    this.machine = machine;
    chart = machine.chart;
    plan = Plan.of(machine);
    table = new Table(chart, stage.generations, stage.seed);
    lookups = new Lookups(chart);
    code = new Code(stage, machine, plan, table);
    ports = new Ports(table);
    pending = new Pending(plan, table.scratch);
    if (stage.sleeps) {
      Arrays.stream(plan.watched).forEach(variable -> table.values[variable].watch());
    }
    if (plan.setsAlarms) {
      table.sleep.reserve();
    }
    if (stage.threaded) {
      reserveForThreads();
    }
  }

  /** No column may be allocated while threads are at work. */
  private void reserveForThreads() {
    pending.choices.reserve();
    table.dice.draws.reserve();
    for (StatePlan state : plan.states) {
      Activations slot = table.paths.activations(state.node);
      slot.reserveOutcomes();
      if (state.counts(Hook.UPDATE)) {
        slot.updates.reserve();
      }
      if (state.counts(Hook.PHYSICS_UPDATE)) {
        slot.physicsUpdates.reserve();
      }
    }
  }

  void notePage(Page page) {
    if (page.index >= pageIds.length) {
      pageIds = Arrays.copyOf(pageIds, 2 * page.index + 1);
    }
    pageIds[page.index] = page.id;
  }

  int pageId(int index) {
    return pageIds[index];
  }

  /** Returns the index of an event, or none. It belongs to the world's thread. */
  @SuppressWarnings("ReferenceEquality")
  public int indexOf(Event event) {
    if (event != lastEvent) {
      lastEventIndex = chart.indexOf(event);
      lastEvent = event;
    }
    return lastEventIndex;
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

  /** Returns the rows of a page in which any of some states is active and gets its hooks. */
  public long alive(StatePlan[] states, int page) {
    long rows = 0;
    for (StatePlan state : states) {
      rows |= table.paths.alive(state.node, page);
    }
    return rows;
  }

  /** Returns the rows of a page in which any of some states is active. */
  public long active(StatePlan[] states, int page) {
    long rows = 0;
    for (StatePlan state : states) {
      rows |= table.paths.members.of(state.index, page);
    }
    return rows;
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
