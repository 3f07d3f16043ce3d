package dev.hfsm.internal.yaml;

import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Fixed;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.syntax.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A map with a fixed set of keys. Any other key is an error that offers the nearest right one. A
 * value that is left out, empty or wrong reads as null.
 */
public final class Fields {
  private final Map<String, Node.Entry> entries = new HashMap<>();
  private final Problems problems;
  private boolean damaged;

  /**
   * Reads the map.
   *
   * @param what for errors, such as {@code a state}
   */
  public Fields(Node node, String what, List<String> keys, Problems problems) {
    this(node, what, keys, "", Map.of(), problems);
  }

  /**
   * Reads the map, with more help in its errors.
   *
   * @param example of the right form; may be empty
   * @param habits the remedies for keys of other tools, given the value
   */
  public Fields(
      Node node,
      String what,
      List<String> keys,
      String example,
      Map<String, UnaryOperator<String>> habits,
      Problems problems) {
    this.problems = problems;
    damaged = !(node instanceof Node.Mapping) && !node.isNull();
    for (Node.Entry entry : Values.entries(node, what, example, problems)) {
      if (keys.contains(entry.key().value())) {
        entries.put(entry.key().value(), entry);
      } else {
        damaged = true;
        boolean cut =
            node instanceof Node.Mapping mapping && mapping.flow() && entry.value().isNull();
        UnaryOperator<String> habit = cut ? null : habits.get(entry.key().value());
        problems.error(
            entry.key().place(),
            Problems.quote(entry.key().value())
                + " is not a key of "
                + what
                + ". "
                + (habit == null
                    ? remedy(entry.key().value(), keys, cut)
                    : rewrite(habit, entry.value())));
      }
    }
  }

  private static String rewrite(UnaryOperator<String> form, Node value) {
    String shown = value instanceof Node.Scalar scalar && !scalar.isNull() ? scalar.value() : "...";
    return form.apply(shown);
  }

  private static String remedy(String key, List<String> keys, boolean mayBeCut) {
    String nearest = Names.nearest(key, keys);
    if (nearest != null && nearest.equalsIgnoreCase(key)) {
      return "Keys are case-sensitive: write '" + nearest + "' in this letter case.";
    } else if (key.codePoints().anyMatch(c -> c > ' ' && Character.isSpaceChar(c))) {
      return "It holds a no-break space; indent with plain spaces.";
    } else if (key.contains(":")) {
      return "Put a space after the colon.";
    } else if (mayBeCut) {
      return "YAML cuts text at a comma inside { }. "
          + (key.matches("(?s)\\d.*")
              ? Words.DECIMAL_COMMA
              : "Put the value before it in quotes, with this part.");
    }
    return nearest != null
        ? "Did you mean '" + nearest + "'?"
        : "Use one of: " + String.join(", ", keys) + ".";
  }

  /** Returns whether an error was reported that may be why a key is missing. */
  public boolean isDamaged() {
    return damaged;
  }

  /** Reports a value, which then counts as a reason why others may be missing. */
  public void refuse(Node value, String message) {
    problems.error(value.place(), message);
    damaged = true;
  }

  /** Hands over what was read for a key, if the key is there. An empty value hands over null. */
  public <T> void ifGiven(
      String key, Function<String, @Nullable T> reader, Consumer<@Nullable T> target) {
    if (entries.containsKey(key)) {
      target.accept(reader.apply(key));
    }
  }

  /** Returns a key with its value, even an empty one. */
  public Node.@Nullable Entry entry(String key) {
    return entries.get(key);
  }

  public @Nullable Node get(String key) {
    Node.Entry entry = entries.get(key);
    return entry == null || entry.value().isNull() ? null : entry.value();
  }

  /** Returns a value that holds {@linkplain Values#names names}. */
  public @Nullable Node names(String key) {
    Node.Entry entry = entries.get(key);
    return entry == null ? null : Values.names(entry.value());
  }

  public @Nullable Text name(String key) {
    return read(names(key), Values::text);
  }

  public @Nullable Text text(String key) {
    return read(get(key), Values::text);
  }

  public String string(String key, String fallback) {
    Text text = text(key);
    return text == null ? fallback : text.value();
  }

  public @Nullable Setting<Boolean> bool(String key) {
    return setting(key, read(get(key), Values::bool));
  }

  public @Nullable Setting<Float> number(String key) {
    return setting(key, read(get(key), Values::number));
  }

  public <E extends Enum<E>> @Nullable Setting<E> choice(String key, Class<E> type) {
    return setting(
        key,
        read(
            get(key), (node, sink) -> Values.choice(node, type, "a value of '" + key + "'", sink)));
  }

  /**
   * Reads a literal, or keeps what may name a constant for the checker.
   *
   * @param literal reads any other value
   */
  public @Nullable Setting<Fixed> fixed(
      String key, MachineDef machine, BiFunction<Node, Problems, @Nullable Object> literal) {
    if (get(key) instanceof Node.Scalar scalar && Words.mayNameConstant(scalar.value())) {
      return setting(key, new Fixed.Formula(machine.source(scalar.text())));
    }
    Object value = read(get(key), literal);
    return value == null ? null : setting(key, new Fixed.Literal(value));
  }

  private <T> @Nullable T read(
      @Nullable Node node, BiFunction<Node, Problems, @Nullable T> reader) {
    T value = node == null ? null : reader.apply(node, problems);
    damaged |= node != null && value == null;
    return value;
  }

  private <T> @Nullable Setting<T> setting(String key, @Nullable T value) {
    Node node = get(key);
    return node == null || value == null ? null : new Setting<>(value, node.place());
  }
}
