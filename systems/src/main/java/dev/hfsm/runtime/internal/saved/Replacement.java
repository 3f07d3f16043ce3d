package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.executor.Attachments;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Executor;
import dev.hfsm.runtime.internal.executor.Mending;
import dev.hfsm.runtime.internal.executor.Page;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.table.internal.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Swaps a machine under its entities, by saving their rows in memory and loading them again. */
public final class Replacement {
  private final Engine engine;
  private final Executor x;
  private final Crowd old;
  private final Crowd successor;
  private final Arrivals arrivals;

  private Replacement(Engine engine, Machine machine) {
    this.engine = engine;
    old = engine.crowds.named(machine.name());
    successor = new Crowd(engine.stage, (BoundMachine) machine);
    x = engine.main;
    arrivals = new Arrivals(engine);
  }

  public static List<Dropped> run(Engine engine, Machine machine) {
    engine.requireIdle("replace");
    engine.drainIfIdle();
    return new Replacement(engine, machine).run();
  }

  private List<Dropped> run() {
    int mark = engine.stage.faults.mark();
    engine.crowds.expect(successor.machine);
    Counterparts found = new Counterparts(successor.chart);
    Set<StateNode> gone = statesThat(found::isGone);
    Set<StateNode> retasked = statesThat(found::hasOtherTask);
    // What the exit hooks raise or ask of other entities may lead into such a state again.
    boolean again = !gone.isEmpty() || !retasked.isEmpty();
    for (int round = 0; again && round < Limits.ROUNDS; round++) {
      again = exit(gone, retasked, mark);
    }
    engine.departures.releaseAll();
    engine.stage.replies.handOver(engine.directory);
    engine.beginCall();
    try {
      move();
      return arrivals.complete();
    } finally {
      engine.endCall(mark);
    }
  }

  private Set<StateNode> statesThat(Predicate<StateNode> test) {
    return Arrays.stream(old.chart.states).filter(test).collect(Collectors.toSet());
  }

  /** Returns whether any row was in a state that is gone. */
  private boolean exit(Set<StateNode> gone, Set<StateNode> retasked, int mark) {
    List<StateNode> exited = new ArrayList<>();
    engine.beginCall();
    try {
      forEachRow(
          row -> {
            int entity = old.table.entities.get(row);
            for (StateNode state : Mending.exitGone(x, row, gone::contains)) {
              arrivals.losses.add(old.chart.name(), Dropped.Kind.STATE, state.path(), entity);
              exited.add(state);
            }
            Mending.cancelTasks(x, row, retasked::contains);
          });
    } finally {
      engine.drain(mark);
    }
    return !exited.isEmpty();
  }

  private void forEachRow(IntConsumer visitor) {
    for (Page page : List.copyOf(old.pages)) {
      for (long rest = old.table.seated(page.index); rest != 0; rest &= rest - 1) {
        x.moveTo(page);
        visitor.accept(Rows.first(page.index, rest));
      }
    }
  }

  /** Each entity keeps its place, and so its turn in the order and the tickets that name it. */
  private void move() {
    forEachRow(row -> Attachments.strip(x, row, successor.plan.components::contains));
    Packer packer = new Packer(true);
    old.pages.forEach(packer::addAll);
    successor.table.continueTimeOf(old.table);
    engine.crowds.put(successor);
    engine.crowds.forgetOldCode();
    engine.team.forgetCrowds();
    byte[] rows = packer.rows();
    Input in = new Input(rows, 0, rows.length);
    RowReader reader = new RowReader(in, packer.texts, packer.objects, SavedRow.VERSION, true);
    while (!in.isAtEnd()) {
      int entity = reader.id();
      int place = engine.directory.placeOf(entity);
      long tenure = Objects.requireNonNull(reader.seat()).tenure();
      engine.seating.assign(engine.directory.pageAt(place), place, tenure);
      arrivals.fill(entity, place, reader.row(), same -> same);
    }
  }
}
