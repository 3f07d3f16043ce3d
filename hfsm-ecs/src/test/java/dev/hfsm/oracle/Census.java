package dev.hfsm.oracle;

import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.Variable;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Machine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Reads the engine's entities one by one, and holds its counts and walks to what they said. */
final class Census {
  private static final List<Tag> TAGS = RandomChart.TAGS.stream().sorted().map(Tag::new).toList();

  private final EngineSide side;
  private final Map<Object, BitSet> members = new HashMap<>();
  private final Map<Machine, List<Variable>> variables = new HashMap<>();

  Census(EngineSide side) {
    this.side = side;
  }

  void begin() {
    members.clear();
  }

  void describe(Actor actor, List<Object> values) {
    Hfsm hfsm = side.hfsm;
    Machine machine = side.machines[actor.machine];
    List<State> paused = hfsm.pausedStates(actor.id);
    for (State state : machine.states()) {
      boolean active = hfsm.isIn(actor.id, state);
      if (active || paused.contains(state)) {
        members(state).set(actor.id, active);
        values.add(active ? state.path() : state.path() + " paused");
        values.add(hfsm.timeIn(actor.id, state));
      }
    }
    for (Tag tag : TAGS) {
      if (hfsm.hasTag(actor.id, tag)) {
        members(tag).set(actor.id);
        values.add(tag.name());
      }
    }
    for (Variable variable : variables.computeIfAbsent(machine, m -> variables(actor.machine))) {
      values.add(variable.name());
      if (variable instanceof EntityVar peer) {
        int id = hfsm.get(actor.id, peer);
        values.add(id == EntityVar.NONE ? null : (Object) side.actor(id).number);
      } else {
        values.add(hfsm.valueOf(actor.id, variable));
      }
    }
  }

  private List<Variable> variables(int machine) {
    List<Variable> handles = new ArrayList<>();
    for (String name : side.setting.models.get(machine).variables.keySet()) {
      handles.add(side.machines[machine].variable(name));
    }
    return handles;
  }

  void audit() {
    Hfsm hfsm = side.hfsm;
    for (Actor actor : side.stage.actors.values()) {
      if (!actor.deleted && hfsm.has(actor.id) != actor.present) {
        throw new Disagreement("census", "has is " + !actor.present + " for #" + actor.number);
      }
    }
    for (Machine machine : side.machines) {
      for (State state : machine.states()) {
        audit(state, hfsm.count(state), visitor -> hfsm.forEach(state, visitor));
      }
    }
    TAGS.forEach(tag -> audit(tag, hfsm.count(tag), visitor -> hfsm.forEach(tag, visitor)));
  }

  private void audit(Object group, int count, Consumer<IntConsumer> walk) {
    BitSet visited = new BitSet();
    walk.accept(visited::flip);
    if (!visited.equals(members(group)) || count != visited.cardinality()) {
      throw new Disagreement(
          "census", group + " has " + members(group) + ", counts " + count + ", walks " + visited);
    }
  }

  private BitSet members(Object group) {
    return members.computeIfAbsent(group, unused -> new BitSet());
  }
}
