package dev.hfsm.oracle;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.oracle.reference.Arc;
import dev.hfsm.oracle.reference.Hearing;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Writes down what the engine signals, in the interpreter's words. */
final class Listeners {
  /** Set while an entity calls on another, whose trace a refusal would enter at no fixed place. */
  boolean deaf;

  private final EngineSide side;
  private final List<Listener> added = new ArrayList<>();

  private interface Ear {
    void hear(int entity, String details);
  }

  Listeners(EngineSide side) {
    this.side = side;
  }

  /** Listens to some signals from now on, and after those listeners come the ones that meddle. */
  void hear(Set<Hearing> signals) {
    added.forEach(side.hfsm::removeListener);
    added.clear();
    for (Hearing signal : signals) {
      added.add(listener(signal, (id, details) -> side.stage.log(side.actor(id), signal, details)));
    }
    for (Hearing signal : side.setting.mischief.meddled()) {
      added.add(
          listener(signal, (id, details) -> side.stage.callbacks.heard(side.actor(id), signal)));
    }
    added.forEach(side.hfsm::addListener);
  }

  static String path(State state) {
    return state == null ? null : state.path();
  }

  private static String name(Transition transition) {
    if (transition == null) {
      return null;
    }
    List<Transition> list =
        transition.state().transitions().stream()
            .filter(t -> t.isAny() == transition.isAny())
            .toList();
    return Arc.id(transition.state().path(), transition.isAny(), list.indexOf(transition));
  }

  /** Returns a listener that overrides one method, since the others must cost nothing. */
  private Listener listener(Hearing signal, Ear ear) {
    return switch (signal) {
      case INITED ->
          new Listener() {
            @Override
            public void inited(int entity) {
              ear.hear(entity, "");
            }
          };
      case ENTERED ->
          new Listener() {
            @Override
            public void entered(int entity, State state) {
              ear.hear(entity, state.path());
            }
          };
      case EXITED ->
          new Listener() {
            @Override
            public void exited(int entity, State state) {
              ear.hear(entity, state.path());
            }
          };
      case PAUSED ->
          new Listener() {
            @Override
            public void paused(int entity, State state) {
              ear.hear(entity, state.path());
            }
          };
      case RESUMED ->
          new Listener() {
            @Override
            public void resumed(int entity, State state) {
              ear.hear(entity, state.path());
            }
          };
      case TRANSITED ->
          new Listener() {
            @Override
            public void transited(int entity, State from, State to, State fsm, Transition cause) {
              ear.hear(entity, path(from) + " " + path(to) + " " + fsm.path() + " " + name(cause));
            }
          };
      case DELIVERED ->
          new Listener() {
            @Override
            public void delivered(int entity, Event event, float payload) {
              ear.hear(entity, event.name() + " " + payload);
            }
          };
      case IGNORED ->
          new Listener() {
            @Override
            public void ignored(int entity, Event event, float payload) {
              ear.hear(entity, event.name());
            }
          };
      case REFUSED ->
          new Listener() {
            @Override
            public void refused(int entity, String request, State state, Refusal reason) {
              if (!deaf) {
                ear.hear(entity, request + " " + reason);
              }
            }
          };
      case UPDATED ->
          new Listener() {
            @Override
            public void updated(int entity, State state, float delta) {
              ear.hear(entity, state.path() + " " + delta);
            }
          };
      case PHYSICS_UPDATED ->
          new Listener() {
            @Override
            public void physicsUpdated(int entity, State state, float delta) {
              ear.hear(entity, state.path() + " " + delta);
            }
          };
    };
  }
}
