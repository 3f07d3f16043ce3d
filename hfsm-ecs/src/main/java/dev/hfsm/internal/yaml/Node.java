package dev.hfsm.internal.yaml;

import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Text;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A part of a YAML document. Aliases have been replaced by copies. */
public sealed interface Node {
  Place place();

  /** Returns whether it is one of YAML's ways to say nothing. */
  default boolean isNull() {
    return false;
  }

  /** Returns the value of a key if this is a map that has it, without judging anything else. */
  default @Nullable Node get(String key) {
    return entries().stream()
        .filter(entry -> entry.key().value().equals(key))
        .map(Entry::value)
        .findFirst()
        .orElse(null);
  }

  /** Returns the entries of a map, and none for anything else. */
  default List<Entry> entries() {
    return List.of();
  }

  /**
   * A single value, left as text: only its reader knows whether {@code 1} or {@code no} is a name.
   *
   * @param plain whether it was written without quotes
   */
  record Scalar(Text text, boolean plain) implements Node {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    public String value() {
      return text.value();
    }

    @Override
    public Place place() {
      return text.place();
    }

    @Override
    public boolean isNull() {
      return plain && NULLS.contains(value());
    }
  }

  record Sequence(List<Node> items, Place place) implements Node {}

  /**
   * A map whose keys are distinct.
   *
   * @param flow whether it was written in braces
   */
  record Mapping(List<Entry> entries, boolean flow, Place place) implements Node {}

  record Entry(Text key, Node value) {}
}
