package dev.hfsm.runtime.internal;

import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.State;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Machine;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The machines of a world, in the order of their registration. */
public final class Crowds {
  private final Engine engine;
  private final Map<String, Crowd> byName = new HashMap<>();

  /** Machines that have been replaced, which stand for the one of their name. */
  private final Set<Machine> replaced = Collections.newSetFromMap(new WeakHashMap<>());

  private Crowd[] all = {};

  Crowds(Engine engine) {
    this.engine = engine;
  }

  /** Returns an array that is never changed. */
  public Crowd[] all() {
    return all;
  }

  /** Returns a machine's crowd, registering the machine if the world does not know its name. */
  public Crowd of(Machine machine) {
    Crowd crowd = byName.get(machine.name());
    if (crowd == null) {
      crowd = new Crowd(engine, (BoundMachine) machine);
      byName.put(machine.name(), crowd);
      engine.ports.connect(crowd);
      all = Arrays.copyOf(all, all.length + 1);
      all[all.length - 1] = crowd;
    } else if (crowd.machine != machine && !replaced.contains(machine)) {
      throw new IllegalArgumentException(
          "This world has another machine named '"
              + machine.name()
              + "'. Give each a name of its own, or replace the old one.");
    }
    return crowd;
  }

  /** Returns the crowd that a state belongs to. */
  public Crowd of(State state) {
    return named(((StateNode) state).chart.name());
  }

  public @Nullable Crowd find(String name) {
    return byName.get(name);
  }

  public Crowd named(String name) {
    Crowd crowd = byName.get(name);
    if (crowd == null) {
      throw new IllegalArgumentException(
          "This world has no machine '"
              + name
              + "'; give it to the HfsmPlugin."
              + (byName.isEmpty()
                  ? ""
                  : " " + Names.suggest(name, new TreeSet<>(byName.keySet()))));
    }
    return crowd;
  }

  /** Returns the crowd that an entity's component asks for. */
  Crowd named(@Nullable String name, int entity) {
    if (name == null && all.length != 1) {
      throw new IllegalArgumentException(
          "The MachineComponent of entity "
              + entity
              + " names no machine, and this world has "
              + all.length
              + ". Set its field 'machine'.");
    }
    return name == null ? all[0] : named(name);
  }

  /** Puts a crowd in the place of the one whose machine has the same name. */
  public void replace(Crowd successor) {
    Crowd old = named(successor.chart.name());
    replaced.add(old.machine);
    engine.ports.connect(successor);
    byName.put(successor.chart.name(), successor);
    all = Arrays.stream(all).map(crowd -> crowd == old ? successor : crowd).toArray(Crowd[]::new);
  }

  boolean anyHas(ProcessType process) {
    for (Crowd crowd : all) {
      if (crowd.chart.process() == process) {
        return true;
      }
    }
    return false;
  }
}
