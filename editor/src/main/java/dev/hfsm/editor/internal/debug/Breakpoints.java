package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.world.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Notices that a marked state is entered. It listens only while some state is marked. */
final class Breakpoints implements Listener {
  private final Engine engine;
  private final Watch watch;
  private final List<Breakpoint> all = new ArrayList<>();

  /** The states of {@link #all}, in the crowds as they were last seen. */
  private StateNode[] states = {};

  private Crowd[] crowds = {};
  private boolean allowed;
  private boolean listening;
  private @Nullable Hit hit;

  /** The last change of any entity, by index, so that noting it stores no reference. */
  private int changedEntity = EntityVar.NONE;

  private int changedBy;

  enum Scope {
    ANY,
    WATCHED
  }

  record Breakpoint(String machine, String state, Scope scope) {}

  /** The transition is the one that led there, unless a request or a start did. */
  record Hit(int entity, String machine, String state, ChartView.@Nullable Arrow transition) {}

  Breakpoints(Engine engine, Watch watch) {
    this.engine = engine;
    this.watch = watch;
  }

  /** Marks a state, or without a scope takes its mark away. */
  void set(String machine, String state, @Nullable Scope scope) {
    String path = engine.crowds.named(machine).chart.state(state).path();
    all.removeIf(each -> each.machine.equals(machine) && each.state.equals(path));
    if (scope != null) {
      all.add(new Breakpoint(machine, path, scope));
      all.sort(Comparator.comparing(Breakpoint::machine).thenComparing(Breakpoint::state));
    }
    resolve();
  }

  List<Breakpoint> list() {
    return List.copyOf(all);
  }

  void setListening(boolean wanted) {
    allowed = wanted;
    hit = null;
    resolve();
  }

  /** Returns this frame's hit: the watched entity's, else the first. */
  @Nullable Hit takeHit() {
    followReplacements();
    Hit taken = hit;
    hit = null;
    changedEntity = EntityVar.NONE;
    return taken;
  }

  @Override
  public void transited(
      int entity, @Nullable State from, @Nullable State to, State fsm, @Nullable Transition cause) {
    if (from != null || cause != null || fsm.index() == 0) {
      changedEntity = entity;
      changedBy = cause instanceof TransitionNode node ? node.index : ChartSpec.NONE;
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A state is one object.
  public void entered(int entity, State state) {
    followReplacements();
    for (int i = 0; i < states.length; i++) {
      if (states[i] == state) {
        note(entity, all.get(i), states[i].chart);
      }
    }
  }

  private void note(int entity, Breakpoint point, ChartModel chart) {
    boolean wanted =
        watch.follows(entity)
            ? hit == null || hit.entity != entity
            : hit == null && point.scope == Scope.ANY;
    if (wanted) {
      boolean known = entity == changedEntity && changedBy != ChartSpec.NONE;
      ChartView.Arrow transition = known ? ChartView.arrow(chart.transitions[changedBy]) : null;
      hit = new Hit(entity, point.machine, point.state, transition);
    }
  }

  void followReplacements() {
    if (crowds != engine.crowds.all()) {
      resolve();
    }
  }

  /** Finds the marked states, and drops the marks of those that a replacement has taken away. */
  private void resolve() {
    crowds = engine.crowds.all();
    changedEntity = EntityVar.NONE;
    all.removeIf(point -> find(point).isEmpty());
    states = all.stream().map(point -> find(point).orElseThrow()).toArray(StateNode[]::new);
    for (Crowd crowd : crowds) {
      crowd.watched.mark(
          all.stream()
              .filter(point -> allowed && point.scope == Scope.ANY)
              .filter(point -> point.machine.equals(crowd.chart.name()))
              .map(point -> find(point).orElseThrow())
              .toList());
    }
    boolean wanted = allowed && states.length > 0;
    if (wanted && !listening) {
      engine.stage.listeners.addInspector(this);
    } else if (listening && !wanted) {
      engine.stage.listeners.remove(this);
    }
    listening = wanted;
  }

  private Optional<StateNode> find(Breakpoint point) {
    return Arrays.stream(engine.crowds.named(point.machine).chart.states)
        .filter(state -> state.path().equals(point.state))
        .findFirst();
  }
}
