package dev.hfsm.internal.yaml;

import dev.hfsm.chart.internal.Limits;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.syntax.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * Makes nodes of the parser's events. The library's own composer has no bound on depth or on what
 * aliases expand to, and keeps a heavy mark for each node.
 */
final class Composer {
  private static final String STANDARD_TAG = "tag:yaml.org,2002:";

  private final Iterator<Event> events;
  private final String file;
  private final Problems problems;
  private final Map<String, Node> anchors = new HashMap<>();
  private Size size = Size.NOTHING;

  Composer(Iterator<Event> events, String file, Problems problems) {
    this.events = events;
    this.file = file;
    this.problems = problems;
  }

  List<Node> documents() {
    List<Node> documents = new ArrayList<>();
    while (events.hasNext()) {
      if (events.next() instanceof NodeEvent start) {
        anchors.clear();
        Node document = node(start, null, "", 0);
        if (!document.isNull()) {
          documents.add(document);
        }
      }
    }
    return documents;
  }

  private Node node(NodeEvent event, @Nullable Place parent, String key, int depth) {
    Mark start = event.getStartMark().orElseThrow();
    Place place = new Place(file, start.getLine() + 1, start.getColumn() + 1, parent, key);
    if (event instanceof AliasEvent alias) {
      Node anchored = anchors.get(alias.getAlias().getValue());
      if (anchored == null) {
        throw refuse(
            place,
            "the alias "
                + Problems.quote("*" + alias.getAlias().getValue())
                + " has no anchor that ends before it. Put '&' and that name on an earlier value.");
      }
      return copy(anchored, parent, key, depth, place);
    }
    Node node;
    if (event instanceof ScalarEvent scalar) {
      count(place, depth, scalar.getValue().length());
      node = scalar(scalar, place);
    } else {
      count(place, depth, 0);
      CollectionStartEvent collection = (CollectionStartEvent) event;
      refuseTag(collection.getTag(), place);
      node =
          event.getEventId() == Event.ID.SequenceStart
              ? sequence(collection.isFlow(), place, depth)
              : mapping(collection.isFlow(), place, depth);
    }
    event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), node));
    return node;
  }

  private Node scalar(ScalarEvent event, Place place) {
    String value = event.getValue();
    if (refuseTag(event.getTag(), place)) {
      // A condition that checks, so that the tag is the one error about it.
      return new Node.Scalar(new Text("true", place, 0), true);
    }
    if (event.isPlain()
        && value.length() > 1
        && !place.key().equals("comment")
        && Words.isCurlyQuote(value.charAt(0))
        && Words.isCurlyQuote(value.charAt(value.length() - 1))) {
      problems.error(place, Words.CURLY_QUOTES);
      return new Node.Scalar(new Text(value.substring(1, value.length() - 1), place, 0), false);
    }
    Mark end = event.getEndMark().orElseThrow();
    int quote = event.isPlain() ? 0 : 1;
    boolean verbatim =
        end.getLine() + 1 == place.line()
            && end.getColumn() + 1 - place.column()
                == value.codePointCount(0, value.length()) + 2 * quote;
    boolean plain = event.isPlain() && !event.getTag().equals(Optional.of(STANDARD_TAG + "str"));
    return new Node.Scalar(new Text(value, place, verbatim ? place.column() + quote : 0), plain);
  }

  private boolean refuseTag(Optional<String> tag, Place place) {
    boolean refused =
        tag.isPresent()
            && !tag.get()
                .matches(Pattern.quote(STANDARD_TAG) + "(str|int|float|bool|null|map|seq)");
    if (refused) {
      problems.error(place, Yaml.NEGATION);
    }
    return refused;
  }

  private Node sequence(boolean flow, Place place, int depth) {
    List<Node> items = new ArrayList<>();
    while (events.next() instanceof NodeEvent item) {
      items.add(node(item, place, Integer.toString(items.size()), depth + 1));
    }
    return new Node.Sequence(List.copyOf(flow ? CutText.mendItems(items, problems) : items), place);
  }

  private Node mapping(boolean flow, Place place, int depth) {
    List<Node.Entry> entries = new ArrayList<>();
    while (events.next() instanceof NodeEvent keyEvent) {
      String name = keyEvent instanceof ScalarEvent scalar ? scalar.getValue() : "";
      Node key = node(keyEvent, place, name, depth + 1);
      Node value = node((NodeEvent) events.next(), place, name, depth + 1);
      if (key instanceof Node.Scalar scalar) {
        entries.add(new Node.Entry(scalar.text(), value));
      } else {
        problems.error(
            key.place(), "a key must be a name, not a list or a map. Remove the extra brackets.");
      }
    }
    return new Node.Mapping(
        distinct(flow ? CutText.mendEntries(entries, problems) : entries), flow, place);
  }

  private List<Node.Entry> distinct(List<Node.Entry> entries) {
    Map<String, Node.Entry> byKey = new LinkedHashMap<>();
    for (Node.Entry entry : entries) {
      Text key = entry.key();
      if (key.value().equals("<<")) {
        problems.error(
            key.place(),
            "YAML 1.2 has no merge key '<<'. Use the alias as a whole value, as in 'states: *name'.");
        continue;
      }
      Node.Entry first = byKey.putIfAbsent(key.value(), entry);
      if (first != null) {
        problems.error(
            key.place(),
            "duplicate key "
                + Problems.quote(key.value())
                + ", first in line "
                + first.key().place().line()
                + ". Join the two, or rename one.");
      }
    }
    return List.copyOf(byKey.values());
  }

  /** The copy keeps the lines of the original, and has the keys of the place where it is used. */
  private Node copy(Node original, @Nullable Place parent, String key, int depth, Place alias) {
    Place place = new Place(file, original.place().line(), original.place().column(), parent, key);
    if (original instanceof Node.Scalar scalar) {
      count(alias, depth, scalar.value().length());
      return new Node.Scalar(
          new Text(scalar.value(), place, scalar.text().firstColumn()), scalar.plain());
    }
    count(alias, depth, 0);
    if (original instanceof Node.Mapping mapping) {
      List<Node.Entry> entries = new ArrayList<>(mapping.entries().size());
      for (Node.Entry entry : mapping.entries()) {
        String name = entry.key().value();
        Node.Scalar copied =
            (Node.Scalar) copy(new Node.Scalar(entry.key(), true), place, name, depth + 1, alias);
        entries.add(
            new Node.Entry(copied.text(), copy(entry.value(), place, name, depth + 1, alias)));
      }
      return new Node.Mapping(List.copyOf(entries), mapping.flow(), place);
    }
    List<Node> items = new ArrayList<>();
    for (Node item : ((Node.Sequence) original).items()) {
      items.add(copy(item, place, Integer.toString(items.size()), depth + 1, alias));
    }
    return new Node.Sequence(List.copyOf(items), place);
  }

  private void count(Place place, int depth, int length) {
    size = size.plus(new Size(1, length));
    if (depth > InputLimits.NESTING) {
      throw refuse(
          place,
          "this is nested deeper than the limit of "
              + InputLimits.NESTING
              + " levels, or "
              + Limits.DEPTH
              + " of states. Flatten it.");
    } else if (length > InputLimits.TEXT_LENGTH) {
      throw refuse(
          place,
          "this text is longer than the limit of "
              + InputLimits.TEXT_LENGTH
              + " characters. Shorten it.");
    }
    String excess = size.excess();
    if (excess != null) {
      throw refuse(place, "with its aliases expanded, the file " + excess + ". Split it.");
    }
  }

  private Refused refuse(Place place, String message) {
    problems.error(place, message);
    return new Refused();
  }

  /** Ends the reading after an error has been reported. */
  static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refused() {
      super(null, null, false, false);
    }
  }
}
