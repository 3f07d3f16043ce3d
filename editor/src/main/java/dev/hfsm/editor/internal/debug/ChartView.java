package dev.hfsm.editor.internal.debug;

import com.google.gson.JsonElement;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import com.google.gson.annotations.JsonAdapter;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.internal.syntax.Printer;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.runtime.internal.BoundMachine;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A machine as the canvas wants it. A machine never changes, so any thread can describe it. */
@JsonAdapter(ChartView.Writer.class)
record ChartView(BoundMachine machine) {
  /** Has the fields of the pages' {@code ChartState}. */
  record Box(
      String path,
      String name,
      String type,
      boolean entry,
      String comment,
      String code,
      List<Box> children,
      List<Arrow> transitions) {}

  /** Has the fields of the pages' {@code ChartTransition}. */
  record Arrow(
      String id,
      boolean any,
      int index,
      String kind,
      @Nullable String target,
      String event,
      String when,
      String comment) {}

  /** The layout is that of the machine's file: two numbers, as text, by the id of a box. */
  record Description(Box root, List<String> events, Map<String, List<String>> layout) {}

  static String idOf(TransitionNode transition) {
    return transition.state.path()
        + (transition.isAny() ? "#any#" : "#transitions#")
        + transition.ordinal;
  }

  static String word(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  /** Prints a transition's condition; nothing if it has only an event. */
  static String when(TransitionNode transition) {
    String text = new Printer(transition.state.chart).print(transition.spec.when());
    return transition.event() != null && text.equals("true") ? "" : text;
  }

  static Arrow arrow(TransitionNode transition) {
    Event event = transition.event();
    return new Arrow(
        idOf(transition),
        transition.isAny(),
        transition.ordinal,
        word(transition.kind()),
        transition.target == null ? null : transition.target.path(),
        event == null ? "" : event.name(),
        when(transition),
        transition.comment());
  }

  private static Box box(StateNode state) {
    return new Box(
        state.path(),
        state.isRoot() ? "" : state.name(),
        word(state.type()),
        !state.isRoot() && state.holder().spec.initial() == state.index,
        state.comment(),
        firstCode(state),
        Arrays.stream(state.children).map(ChartView::box).toList(),
        Stream.concat(Arrays.stream(state.own), Arrays.stream(state.any))
            .map(ChartView::arrow)
            .toList());
  }

  private static String firstCode(StateNode state) {
    StateSpec spec = state.spec;
    Printer printer = new Printer(state.chart);
    Stream<Statement> statements =
        Stream.of(
                Arrays.stream(Hook.values())
                    .map(hook -> spec.hooks().getOrDefault(hook, List.of())),
                new TreeMap<>(spec.handlers()).values().stream(),
                spec.labels().stream().map(LabelSpec::steps))
            .flatMap(lists -> lists)
            .flatMap(List::stream);
    return Stream.concat(
            spec.behaviors().stream().map(Invocation::name),
            statements.map(statement -> printer.print(statement, state)))
        .findFirst()
        .orElse("");
  }

  private Map<String, List<String>> layout() {
    Map<String, List<String>> layout = new HashMap<>();
    Node document = machine.source instanceof Recipe recipe ? recipe.document() : null;
    entries(document).stream()
        .filter(entry -> entry.key().value().equals("layout"))
        .flatMap(entry -> entries(entry.value()).stream())
        .forEach(entry -> layout.put(entry.key().value(), texts(entry.value())));
    return layout;
  }

  private static List<Node.Entry> entries(@Nullable Node node) {
    return node instanceof Node.Mapping mapping ? mapping.entries() : List.of();
  }

  private static List<String> texts(Node node) {
    return node instanceof Node.Sequence list
        ? list.items().stream().map(item -> item instanceof Node.Scalar s ? s.value() : "").toList()
        : List.of();
  }

  static final class Writer implements JsonSerializer<ChartView> {
    @Override
    public JsonElement serialize(ChartView view, Type type, JsonSerializationContext json) {
      ChartModel chart = view.machine.chart;
      return json.serialize(new Description(box(chart.root), chart.spec.events(), view.layout()));
    }
  }
}
