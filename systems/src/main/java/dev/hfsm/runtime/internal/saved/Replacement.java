package dev.hfsm.runtime.internal.saved;

import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Dropped;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.runtime.internal.Engine;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Swaps a machine under its entities, by saving their rows in memory and loading them again. */
public final class Replacement {
  private final Engine engine;
  private final Crowd old;
  private final Crowd successor;
  private final Arrivals arrivals;

  private Replacement(Engine engine, Machine machine) {
    this.engine = engine;
    old = engine.crowds.named(machine.name());
    successor = new Crowd(engine, (BoundMachine) machine);
    arrivals = new Arrivals(engine);
  }

  public static List<Dropped> run(Engine engine, Machine machine) {
    engine.requireIdle("replace");
    engine.drainIfIdle();
    return new Replacement(engine, machine).run();
  }

  private List<Dropped> run() {
    int mark = engine.faults.mark();
    Counterparts found = new Counterparts(successor.chart);
    Set<StateNode> gone =
        Arrays.stream(old.chart.states).filter(found::isGone).collect(Collectors.toSet());
    // What the exit hooks raise or ask of other entities may lead into such a state again.
    boolean again = !gone.isEmpty();
    for (int round = 0; again && round < Limits.ROUNDS; round++) {
      again = exit(gone);
    }
    engine.beginCall();
    try {
      move();
      return arrivals.complete();
    } finally {
      engine.endCall(mark);
    }
  }

  /** Returns whether any row was in one of the states. */
  private boolean exit(Set<StateNode> gone) {
    boolean any = false;
    engine.beginCall();
    for (int row = 0; row < old.table.columns.end(); row++) {
      for (StateNode state : old.mending.exitGone(row, gone::contains)) {
        arrivals.losses.add(
            old.chart.name(), Dropped.Kind.STATE, state.path(), old.table.entities.get(row));
        any = true;
      }
    }
    engine.drain();
    return any;
  }

  private void move() {
    Packer packer = new Packer(true);
    packer.addAll(old.table);
    successor.table.continueTimeOf(old.table);
    engine.crowds.replace(successor);
    byte[] rows = packer.rows();
    Input in = new Input(rows, 0, rows.length);
    RowReader reader = new RowReader(in, packer.texts, packer.objects);
    while (!in.isAtEnd()) {
      arrivals.place(reader.id(), reader.row(), entity -> entity);
    }
  }
}
