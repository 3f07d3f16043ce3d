package dev.hfsm.internal.load;

import dev.hfsm.internal.check.Outline;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Size;
import dev.hfsm.internal.yaml.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a machine together from its files. It decides which layers make up each state and in which
 * order; {@link StateReader} merges the keys of one layer.
 */
final class Assembly {
  private final Problems problems;
  private Size size;
  private int states = 1;

  private Assembly(Size size, Problems problems) {
    this.size = size;
    this.problems = problems;
  }

  /** Gives null, after an error, if the machine is beyond a limit. */
  static @Nullable MachineDef read(Document document, String defaultName, Problems problems) {
    MachineDef machine = new MachineDef(defaultName, document.node.place());
    try {
      new Assembly(document.size, problems)
          .file(new Layer(document.node, document, machine), List.of(), 0);
      return machine;
    } catch (BeyondLimit reported) {
      return null;
    }
  }

  /**
   * Reads a file, after those that it extends.
   *
   * @param later the layers that its hosts will merge into its root
   */
  private void file(Layer top, List<Layer> later, int depth) {
    MachineDef machine = top.machine();
    String defaultName = machine.name;
    List<Layer> chain = new ArrayList<>();
    for (Layer layer = top; layer != null; layer = layer.named("extends", machine)) {
      chain.add(0, layer);
    }
    List<Layer> all = join(chain, later);
    use(machine, machine.root, chain, all, depth);
    for (int index = 0; index < chain.size(); index++) {
      Layer layer = chain.get(index);
      if (index > 0) {
        machine.root.machines.add(machine.name);
      }
      machine.name = index + 1 < chain.size() ? layer.document().location.stem() : defaultName;
      Fields fields = MachineReader.read(layer.node(), machine, problems);
      remove(machine.root, layer);
      merge(machine.root, layer, fields, all.subList(index + 1, all.size()), depth);
    }
  }

  /**
   * Gives a new state the file of the last layer that has {@code use}, since that key replaces.
   *
   * @param all the layers that will be merged into that file
   */
  private void use(
      MachineDef host, StateDef state, List<Layer> naming, List<Layer> all, int depth) {
    Layer user =
        naming.stream()
            .filter(each -> each.node().get("use") != null)
            .reduce((a, b) -> b)
            .orElse(null);
    Layer used = user == null ? null : user.named("use", host);
    if (used != null) {
      MachineDef part = host.part(used.document().location.stem(), state);
      file(new Layer(used.node(), used.document(), part), all, depth);
      state.machines.add(0, part.name);
      host.absorb(part);
    }
  }

  /** Takes away what a layer removes at any depth, before any of it is merged. */
  private void remove(StateDef state, Layer layer) {
    if (!state.places.isEmpty()) {
      Removal removal = new Removal();
      collect(state, layer.node(), removal);
      states -= removal.apply(state);
    }
  }

  private void collect(StateDef state, Node node, Removal removal) {
    Map<String, Text> declared = new HashMap<>();
    Layer.children(node).forEach(child -> declared.put(child.key().value(), child.key()));
    for (Text name : Values.texts(Values.names(node.get("remove")), problems.in(state))) {
      removal.add(state, name, declared.get(name.value()), problems);
    }
    for (Node.Entry entry : Layer.children(node)) {
      StateDef child = state.children.get(entry.key().value());
      if (child != null && !removal.takes(child)) {
        collect(child, entry.value(), removal);
      }
    }
  }

  private void merge(StateDef state, Layer layer, Fields fields, List<Layer> later, int depth) {
    Problems here = problems.in(state);
    List<Place> earlier = List.copyOf(state.places);
    boolean merging = !earlier.isEmpty();
    state.places.add(layer.node().place());
    if (!merging) {
      StateReader.refuseUnmerged("remove", "Remove the child itself", fields);
    }
    new StateReader(layer.machine(), state, merging, this::grow, here).read(fields);

    List<Node.Entry> children =
        Values.entries(fields.get("states"), "'states'", "{idle: {}, run: {}}", here);
    Map<String, List<Layer>> laterByChild = children.isEmpty() ? Map.of() : Layer.byChild(later);
    Map<StateDef, Text> befores = new LinkedHashMap<>();
    for (Node.Entry entry : children) {
      StateDef child = admit(state, entry.key(), earlier, depth + 1);
      Layer own = layer.at(entry.value());
      List<Layer> coming = laterByChild.getOrDefault(entry.key().value(), List.of());
      if (child.places.isEmpty()) {
        List<Layer> all = join(List.of(own), coming);
        use(layer.machine(), child, all, all, depth + 1);
        remove(child, own);
      }
      Fields keys =
          new Fields(
              entry.value(), "a state", Keys.STATE, "", ForeignKeys.STATE, problems.in(child));
      Text next = merging ? keys.name("before") : null;
      if (next != null) {
        befores.put(child, next);
      } else if (!merging) {
        StateReader.refuseUnmerged("before", "Move the state itself", keys);
      }
      merge(child, own, keys, coming, depth + 1);
    }
    Draft.moveBefore(state, befores, problems);
  }

  private StateDef admit(StateDef parent, Text name, List<Place> earlier, int depth) {
    if (!parent.children.containsKey(name.value())) {
      String excess = Outline.excess(states++, depth, name.value());
      if (excess != null) {
        throw refuse(name.place(), excess);
      }
      parent.child(name).earlier = earlier;
    }
    return parent.child(name);
  }

  /** Counts the copies that a list of events stands for. */
  private void grow(Node transition, int copies) {
    size = size.plus(Size.of(transition).times(copies));
    String excess = size.excess();
    if (excess != null) {
      throw refuse(
          transition.place(),
          "with a transition for each event of a list, the machine " + excess + ". Split it.");
    }
  }

  private BeyondLimit refuse(Place place, String message) {
    problems.error(place, message);
    return new BeyondLimit();
  }

  private static List<Layer> join(List<Layer> first, List<Layer> then) {
    return then.isEmpty() ? first : Stream.concat(first.stream(), then.stream()).toList();
  }

  private static final class BeyondLimit extends RuntimeException {
    private static final long serialVersionUID = 1;

    BeyondLimit() {
      super(null, null, false, false);
    }
  }
}
