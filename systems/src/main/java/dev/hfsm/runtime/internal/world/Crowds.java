package dev.hfsm.runtime.internal.world;

import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.State;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.executor.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The machines of a world. */
public final class Crowds {
  private final Stage stage;
  private final Map<String, Crowd> byName = new HashMap<>();

  /**
   * Machines that have been replaced or are about to replace, which stand for the one of their
   * name.
   */
  private final Set<Machine> aliases = Collections.newSetFromMap(new WeakHashMap<>());

  /** Those that joined in frames which were rolled back, and have not been used since. */
  private final Set<Crowd> dormant = new HashSet<>();

  private final List<String> joined = new ArrayList<>();
  private Crowd[] all = {};

  Crowds(Stage stage) {
    this.stage = stage;
  }

  /** Returns them by name, which no rollback changes, in an array that is never changed. */
  public Crowd[] all() {
    return all;
  }

  /** Returns the machines in the order in which they joined. */
  public List<Machine> machines() {
    return joined.stream()
        .map(name -> Objects.requireNonNull(byName.get(name)))
        .filter(crowd -> !isDormant(crowd))
        .<Machine>map(crowd -> crowd.machine)
        .toList();
  }

  /** Returns a machine's crowd, registering the machine if the world does not know its name. */
  public Crowd of(Machine machine) {
    Crowd crowd = byName.get(machine.name());
    boolean known = crowd != null && (crowd.machine == machine || aliases.contains(machine));
    if (crowd == null || (!known && isDormant(crowd))) {
      crowd = new Crowd(stage, (BoundMachine) machine);
      put(crowd);
    } else if (!known) {
      throw new IllegalArgumentException(
          "This world has another machine named '"
              + machine.name()
              + "'. Give each a name of its own, or replace the old one.");
    }
    setDormant(crowd, false);
    return crowd;
  }

  /** Returns the crowd that a state belongs to. */
  public Crowd of(State state) {
    return named(((StateNode) state).chart.name());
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
    int count = all.length - dormant.size();
    if (name == null && count != 1) {
      throw new IllegalArgumentException(
          "The MachineComponent of entity "
              + entity
              + " names no machine, and this world has "
              + count
              + ". Set its field 'machine'.");
    }
    if (name != null) {
      return named(name);
    }
    int only = 0;
    while (isDormant(all[only])) {
      only++;
    }
    return all[only];
  }

  public boolean isDormant(Crowd crowd) {
    return !dormant.isEmpty() && dormant.contains(crowd);
  }

  public void setDormant(Crowd crowd, boolean value) {
    if (value) {
      dormant.add(crowd);
    } else if (!dormant.isEmpty()) {
      dormant.remove(crowd);
    }
  }

  /**
   * Lets a machine stand for the one of its name, as exit hooks may use it before it replaces that.
   */
  public void expect(Machine successor) {
    aliases.add(successor);
  }

  /** Adds a crowd. It takes over the pages of the one whose machine has the same name. */
  public void put(Crowd crowd) {
    Crowd old = byName.put(crowd.chart.name(), crowd);
    stage.directory.connect(crowd, old);
    if (old == null) {
      joined.add(crowd.chart.name());
    } else {
      aliases.add(old.machine);
      dormant.remove(old);
      crowd.table.growTo(old.table.pages());
      crowd.pages.addAll(old.pages);
      crowd.pages.forEach(page -> stage.directory.handOver(page, crowd));
    }
    all = new TreeMap<>(byName).values().toArray(Crowd[]::new);
  }

  /** Lets go of the game's code that only replaced machines had. No phase may be running. */
  public void forgetOldCode() {
    stage.directory.forgetCalls(false);
    stage.pieces.retain(Arrays.stream(all).flatMap(crowd -> crowd.code.items()).toList());
  }

  boolean anyHas(ProcessType process) {
    for (Crowd crowd : all) {
      if (crowd.chart.process() == process && !isDormant(crowd)) {
        return true;
      }
    }
    return false;
  }
}
