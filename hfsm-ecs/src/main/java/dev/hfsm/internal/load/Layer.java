package dev.hfsm.internal.load;

import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one file says of one state. A state is its layers, merged in order.
 *
 * @param machine the machine or used file whose names its text means
 */
record Layer(Node node, Document document, MachineDef machine) {
  static List<Node.Entry> children(Node state) {
    Node states = state.get("states");
    return states == null ? List.of() : states.entries();
  }

  Layer at(Node child) {
    return new Layer(child, document, machine);
  }

  /** Returns the root of the file that {@code use} or {@code extends} names, as a machine's. */
  @Nullable Layer named(String key, MachineDef owner) {
    if (node.get(key) instanceof Node.Scalar path && !path.isNull()) {
      Document part = document.parts.get(path.value());
      return part == null ? null : new Layer(part.reachedFrom(path.place()), part, owner);
    }
    return null;
  }

  /** Returns the layers that will be merged into each child, up to the first that removes it. */
  static Map<String, List<Layer>> byChild(List<Layer> layers) {
    Map<String, List<Layer>> byChild = new HashMap<>();
    Set<String> removed = new HashSet<>();
    for (Layer layer : layers) {
      for (Node name : Values.list(layer.node.get("remove"))) {
        if (name instanceof Node.Scalar scalar) {
          removed.add(scalar.value());
        }
      }
      for (Node.Entry child : children(layer.node)) {
        if (!removed.contains(child.key().value())) {
          byChild
              .computeIfAbsent(child.key().value(), name -> new ArrayList<>())
              .add(layer.at(child.value()));
        }
      }
    }
    return byChild;
  }
}
