package dev.hfsm.internal.load;

import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A parsed machine file, with the files that it uses and extends. */
public final class Document {
  public final Location location;
  public final Node node;

  /** By the path as this file spells it. */
  public final Map<String, Document> parts;

  /** With a part counted each time that it is named. */
  final Size size;

  /** The files in the longest chain that starts with this one. */
  final int height;

  Document(Location location, Node node, Map<String, Document> parts, Size size) {
    this.location = location;
    this.node = node;
    this.parts = Map.copyOf(parts);
    this.size = size;
    height = 1 + parts.values().stream().mapToInt(part -> part.height).max().orElse(0);
  }

  /** Returns a copy of the nodes whose places tell where the file was named. */
  Node reachedFrom(Place mention) {
    return copy(node, null, mention);
  }

  private static Node copy(Node node, @Nullable Place parent, Place mention) {
    if (node instanceof Node.Scalar scalar) {
      return new Node.Scalar(copy(scalar.text(), parent, mention), scalar.plain());
    }
    Place place = copy(node.place(), parent, mention);
    if (node instanceof Node.Sequence sequence) {
      List<Node> items = new ArrayList<>(sequence.items().size());
      for (Node item : sequence.items()) {
        items.add(copy(item, place, mention));
      }
      return new Node.Sequence(items, place);
    }
    List<Node.Entry> entries = new ArrayList<>(node.entries().size());
    for (Node.Entry entry : node.entries()) {
      entries.add(
          new Node.Entry(copy(entry.key(), place, mention), copy(entry.value(), place, mention)));
    }
    return new Node.Mapping(entries, ((Node.Mapping) node).flow(), place);
  }

  private static Text copy(Text text, @Nullable Place parent, Place mention) {
    return new Text(text.value(), copy(text.place(), parent, mention), text.firstColumn());
  }

  private static Place copy(Place place, @Nullable Place parent, Place mention) {
    return new Place(place.file(), place.line(), place.column(), parent, place.key(), mention);
  }
}
