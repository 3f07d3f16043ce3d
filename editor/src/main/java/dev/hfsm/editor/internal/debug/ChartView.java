package dev.hfsm.editor.internal.debug;

import com.google.gson.JsonElement;
import com.google.gson.JsonSerializationContext;
import com.google.gson.JsonSerializer;
import com.google.gson.annotations.JsonAdapter;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.editor.internal.NamedConstant;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.internal.syntax.Printer;
import dev.hfsm.runtime.internal.BoundMachine;
import java.lang.reflect.Type;
import java.util.Arrays;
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
      List<Trait> traits,
      @Nullable String uses,
      List<Box> children,
      List<Arrow> transitions) {}

  record Trait(String kind, String text) {}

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

  /** The layout is that of the machine's files: two numbers, as text, by the id of a box. */
  record Description(
      Box root,
      List<String> events,
      List<NamedConstant> constants,
      Map<String, List<String>> layout) {}

  static String idOf(TransitionNode transition) {
    if (transition.spec.implied() && transition.spec.when() instanceof Expr.Outcome outcome) {
      return transition.state.path() + "#implied#" + (outcome.success() ? 1 : 0);
    }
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

  private static Box box(StateNode state, FileLayout files) {
    return new Box(
        state.path(),
        state.isRoot() ? "" : state.name(),
        word(state.type()),
        !state.isRoot() && state.holder().spec.initial() == state.index,
        state.comment(),
        firstCode(state),
        traits(state),
        files.parts.get(state.path()),
        Arrays.stream(state.children).map(child -> box(child, files)).toList(),
        Stream.concat(Arrays.stream(state.own), Arrays.stream(state.any))
            .filter(transition -> !transition.spec.implied())
            .map(ChartView::arrow)
            .toList());
  }

  private static List<Trait> traits(StateNode state) {
    StateSpec spec = state.spec;
    Printer printer = new Printer(state.chart);
    return Stream.of(
            Stream.ofNullable(spec.task()).map(task -> new Trait("task", printer.print(task))),
            Stream.ofNullable(spec.succeedWhen())
                .map(when -> new Trait("succeedWhen", printer.print(when))),
            Stream.ofNullable(spec.failWhen())
                .map(when -> new Trait("failWhen", printer.print(when))),
            Stream.of(new Trait("fails", "fails")).filter(unused -> spec.fails()),
            Stream.of(new Trait("restart", "restarts")).filter(unused -> spec.restartsOnResume()),
            spec.tags().stream().map(tag -> new Trait("tag", tag)),
            spec.components().stream().map(component -> new Trait("component", component)),
            spec.defer().stream()
                .map(event -> new Trait("defer", state.chart.spec.events().get(event))))
        .flatMap(traits -> traits)
        .toList();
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
            spec.behaviors().stream().map(Invocation::word),
            statements.map(statement -> printer.print(statement, state)))
        .findFirst()
        .orElse("");
  }

  static final class Writer implements JsonSerializer<ChartView> {
    @Override
    public JsonElement serialize(ChartView view, Type type, JsonSerializationContext json) {
      ChartModel chart = view.machine.chart;
      FileLayout files =
          new FileLayout(view.machine.source instanceof Recipe recipe ? recipe.source() : null);
      return json.serialize(
          new Description(
              box(chart.root, files),
              chart.spec.events(),
              NamedConstant.allOf(chart),
              files.positions));
    }
  }
}
