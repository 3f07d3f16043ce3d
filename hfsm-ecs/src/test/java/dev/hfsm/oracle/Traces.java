package dev.hfsm.oracle;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import dev.hfsm.oracle.reference.Arc;
import dev.hfsm.oracle.reference.Hearing;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Listener;
import dev.hfsm.runtime.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** Writes down what the engine's entities do, in the interpreter's words, by entity number. */
final class Traces {
  /** Set while an entity calls on another, whose trace a refusal would enter at no fixed place. */
  boolean deaf;

  private final Map<Integer, List<String>> lines = new HashMap<>();
  private final Map<Integer, Integer> faults = new HashMap<>();
  private final IntUnaryOperator numberOfId;

  Traces(IntUnaryOperator numberOfId) {
    this.numberOfId = numberOfId;
  }

  void listen(Hfsm hfsm, Hearing hearing) {
    hfsm.setFaultHandler(this::faulted);
    if (hearing != Hearing.NOTHING) {
      hfsm.addListener(new Changes());
    }
    if (hearing == Hearing.EVERYTHING) {
      hfsm.addListener(new Updates());
    }
  }

  void log(int id, String line) {
    lines.computeIfAbsent(numberOfId.applyAsInt(id), number -> new ArrayList<>()).add(line);
  }

  /** Returns an entity's lines since the last call. */
  List<String> take(int number) {
    return Objects.requireNonNullElse(lines.remove(number), List.of());
  }

  int faults(int number) {
    return faults.getOrDefault(number, 0);
  }

  private void faulted(Fault fault) {
    if (!fault.getMessage().contains("has not settled")) {
      log(
          fault.entity(),
          fault.getMessage() + " " + Arrays.toString(fault.getCause().getStackTrace()));
    }
    faults.merge(numberOfId.applyAsInt(fault.entity()), 1, Integer::sum);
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

  private final class Changes implements Listener {
    @Override
    public void inited(int entity) {
      log(entity, "inited");
    }

    @Override
    public void entered(int entity, State state) {
      log(entity, "entered " + state.path());
    }

    @Override
    public void exited(int entity, State state) {
      log(entity, "exited " + state.path());
    }

    @Override
    public void paused(int entity, State state) {
      log(entity, "paused " + state.path());
    }

    @Override
    public void resumed(int entity, State state) {
      log(entity, "resumed " + state.path());
    }

    @Override
    public void transited(int entity, State from, State to, State fsm, Transition transition) {
      log(
          entity,
          "transited " + path(from) + " " + path(to) + " " + fsm.path() + " " + name(transition));
    }

    @Override
    public void delivered(int entity, Event event, float payload) {
      log(entity, "delivered " + event.name() + " " + payload);
    }

    @Override
    public void refused(int entity, String request, State state, Refusal reason) {
      if (!deaf) {
        log(entity, "refused " + request + " " + reason);
      }
    }
  }

  private final class Updates implements Listener {
    @Override
    public void updated(int entity, State state, float delta) {
      log(entity, "updated " + state.path() + " " + delta);
    }

    @Override
    public void physicsUpdated(int entity, State state, float delta) {
      log(entity, "physicsUpdated " + state.path() + " " + delta);
    }
  }
}
