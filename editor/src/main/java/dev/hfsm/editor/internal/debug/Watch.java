package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.editor.internal.Shown;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.loops.Cursor;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.runtime.internal.world.Inspection;
import dev.hfsm.runtime.internal.world.Queries;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Follows one entity, also into a machine that replaces its own, and logs what it does. */
final class Watch implements Listener {
  private final Engine engine;
  private final Log log;
  private int entity = EntityVar.NONE;

  /** Tells the entity from a later owner of its id. */
  private long reference;

  private int choices;
  private @Nullable Trail trail;
  private boolean allowed;
  private boolean listening;

  Watch(Engine engine, Log log) {
    this.engine = engine;
    this.log = log;
  }

  boolean follows(int someEntity) {
    return someEntity == entity && engine.stage.generations.resolve(reference) == entity;
  }

  void choose(int newEntity) {
    if (engine.directory.crowdOf(newEntity) == null) {
      throw new IllegalArgumentException(
          "Entity " + newEntity + " has no machine. Choose another id, or pick one from a state.");
    }
    if (!follows(newEntity)) {
      forget();
      entity = newEntity;
      choices++;
      reference = engine.stage.generations.reference(newEntity);
      listenAsNeeded();
    }
  }

  /** Chooses an entity that is in a state; each call gives the next one. */
  void chooseFrom(String machine, String path) {
    Crowd crowd = engine.crowds.named(machine);
    StateNode state = engine.node(crowd, crowd.chart.state(path));
    if (!chooseNext(crowd, row -> crowd.table.paths.isActive(row, state))) {
      throw new IllegalArgumentException(
          "No entity is in " + path + " just now. Break on its entry to catch one.");
    }
  }

  /** Does the same with the entities that have a status. */
  void chooseFrom(String machine, Status status) {
    Crowd crowd = engine.crowds.named(machine);
    if (!chooseNext(crowd, row -> Queries.status(crowd.table, row) == status)) {
      throw new IllegalArgumentException(
          "No entity of " + machine + " is " + ChartView.word(status) + " any more.");
    }
  }

  private boolean chooseNext(Crowd crowd, IntPredicate wanted) {
    Table table = crowd.table;
    int after = engine.directory.crowdOf(entity) == crowd ? engine.directory.rowOf(entity) + 1 : 0;
    for (int i = 0; i < table.end(); i++) {
      int row = (after + i) % table.end();
      if ((table.seated(Rows.page(row)) & Rows.bit(row)) != 0 && wanted.test(row)) {
        choose(table.entities.get(row));
        return true;
      }
    }
    return false;
  }

  /** Chooses the entity that caused a break, unless it has lost its machine since. */
  void chooseAfter(Breakpoints.Hit hit) {
    Crowd crowd = engine.directory.crowdOf(hit.entity());
    if (crowd != null && !follows(hit.entity())) {
      choose(hit.entity());
      log.add(Log.Kind.NOTE, "Entered " + hit.state() + ", and is watched from here on");
      if (trail != null) {
        trail.notePreviousState();
      }
    }
  }

  void forget() {
    entity = EntityVar.NONE;
    listenAsNeeded();
    log.clear();
  }

  void setListening(boolean wanted) {
    allowed = wanted;
    if (!wanted && trail != null) {
      log.add(Log.Kind.NOTE, "Nothing was logged while no page was open");
    }
    listenAsNeeded();
  }

  /** Logs the variables that have changed, and notes the states that were left. */
  void sample() {
    Trail present = trail();
    if (present != null) {
      present.sample();
    }
  }

  /** Does the same when the game's systems have had their turn, and the machines come next. */
  void sampleBeforePasses(boolean machinesRun) {
    sample();
    if (trail != null && machinesRun) {
      trail.variables.forgetEdits();
    }
  }

  /**
   * Sets a variable from the page, which gets a line of its own if the entity is the watched one.
   */
  void edit(int someEntity, VariableNode variable, Runnable setting) {
    sample();
    setting.run();
    if (trail != null && someEntity == entity) {
      trail.variables.noteEdit(variable);
    }
  }

  @Nullable EntityView view() {
    if (entity == EntityVar.NONE) {
      return null;
    }
    sample();
    return trail == null
        ? EntityView.gone(entity, choices, log)
        : EntityView.of(entity, choices, trail, log);
  }

  @Override
  public void transited(
      int mover, @Nullable State from, @Nullable State to, State fsm, @Nullable Transition cause) {
    Trail present = mover == entity ? trail() : null;
    if (present != null) {
      present.transited(from, to, fsm, cause);
    }
  }

  @Override
  public void delivered(int receiver, Event event, float payload) {
    if (receiver == entity && trail() != null) {
      sample();
      log.add(Log.Kind.EVENT, event.name(), List.of(new Shown(payload)), List.of());
    }
  }

  @Override
  public void ignored(int receiver, Event event, float payload) {
    if (follows(receiver)) {
      log.add(Log.Kind.NOTE, event.name() + " was dropped: no handler or transition took it");
    }
  }

  @Override
  public void refused(int caller, String request, @Nullable State state, Refusal reason) {
    if (follows(caller)) {
      String call = request + "(" + (state == null ? "" : state.name()) + ")";
      log.add(Log.Kind.PROBLEM, call + " was refused: " + ChartView.word(reason).replace('_', ' '));
    }
  }

  @Override
  public void faulted(Fault fault) {
    if (fault.entity() != EntityVar.NONE && follows(fault.entity())) {
      log.add(Log.Kind.PROBLEM, String.valueOf(fault.getMessage()));
    }
  }

  /** Returns the trail for the row that the entity has now, if it has one. */
  private @Nullable Trail trail() {
    Crowd crowd = listening && follows(entity) ? engine.directory.crowdOf(entity) : null;
    int row = crowd == null ? Cursor.NOBODY : engine.directory.rowOf(entity);
    if (trail != null && (trail.crowd != crowd || trail.row != row)) {
      if (listening && trail.crowd != crowd) {
        log.add(
            Log.Kind.NOTE,
            crowd != null
                ? "Its machine was replaced"
                : follows(entity) ? "Its machine was removed" : "It was deleted");
      }
      trail.close();
      trail = null;
    }
    if (trail == null && crowd != null) {
      trail = new Trail(Inspection.of(engine, entity), log);
    }
    return trail;
  }

  private void listenAsNeeded() {
    boolean wanted = allowed && entity != EntityVar.NONE;
    if (wanted && !listening) {
      engine.stage.listeners.addInspector(this);
    } else if (listening && !wanted) {
      engine.stage.listeners.remove(this);
    }
    listening = wanted;
    sample();
  }
}
