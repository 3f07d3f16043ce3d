package dev.hfsm.internal.check;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.History;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.Selection;
import dev.hfsm.chart.StateType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionSpec;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.internal.syntax.Words;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a state. */
final class StateChecker {
  private final MachineDef machine;
  private final StateDef def;
  private final Symbols symbols;
  private final Problems problems;
  private final CodeChecker code;
  private final CodeChecker amongChildren;

  StateChecker(MachineDef machine, StateDef def, Symbols symbols, Problems all) {
    this.machine = machine;
    this.def = def;
    this.symbols = symbols;
    problems = all.in(def);
    code = new CodeChecker(symbols, def, false, problems);
    amongChildren = new CodeChecker(symbols, def, true, problems);
  }

  StateSpec check() {
    StateDef parent = def.parent;
    boolean root = parent == null;
    List<TransitionSpec> transitions = TransitionChecker.check(def.transitions, code);
    JobChecker jobs = new JobChecker(def, code);
    if (parent != null) {
      Spelling.check("state", def.name, problems);
      checkType(parent, transitions);
    } else {
      checkRootType();
    }
    jobs.checkType();
    return new StateSpec(
        def.name.value(),
        symbols.outline.index(parent),
        def.declaredType(),
        symbols.outline.index(entryState()),
        Setting.or(def.history, History.NONE),
        !root && Setting.or(machine.forceResetVariables, Setting.or(def.resetVariables, true)),
        !root && Setting.or(machine.forceResetNested, Setting.or(def.resetNested, false)),
        blocks(),
        animation(),
        def.children.isEmpty() || def.declaredType() == StateType.PARALLEL
            ? Selection.ENTRY
            : Setting.or(def.select, Selection.ENTRY),
        def.weight == null || parent == null
            ? null
            : new CodeChecker(symbols, parent, true, problems).weight(def.weight),
        condition(def.leaveWhen, Site.QUERY),
        hooks(),
        handlers(),
        def.labels.values().stream()
            .map(
                label -> new LabelSpec(label.key().value(), code.actions(label.code(), Site.LABEL)))
            .toList(),
        def.behaviors.stream()
            .map(each -> code.invocation(each, Word.Kind.BEHAVIOR))
            .filter(Objects::nonNull)
            .toList(),
        Stream.concat(transitions.stream(), jobs.impliedTransitions().stream()).toList(),
        TransitionChecker.check(def.any, amongChildren),
        def.tags.stream()
            .filter(tag -> Spelling.check("tag", tag, problems))
            .map(Text::value)
            .distinct()
            .toList(),
        def.components.stream()
            .map(each -> symbols.bindings.component(each, problems))
            .filter(Objects::nonNull)
            .distinct()
            .toList(),
        jobs.fails(),
        condition(def.succeedWhen, Site.OUTCOME),
        condition(def.failWhen, Site.OUTCOME),
        jobs.restartsOnResume(),
        jobs.task(),
        def.defer.stream().map(event -> symbols.event(event, problems)).distinct().toList(),
        symbols.constants.of(def),
        List.copyOf(def.machines),
        def.comment);
  }

  private @Nullable Expr condition(@Nullable Code condition, Site site) {
    return condition == null ? null : code.expression(condition, ValueType.BOOL, site);
  }

  private void checkRootType() {
    Setting<StateType> type = def.type;
    if (type != null && type.value() != StateType.NORMAL && !JobChecker.isOrdered(type.value())) {
      problems.error(
          type.place(),
          "the root holds an FSM, so it cannot have the type "
              + Words.of(type.value())
              + (type.value() == StateType.PARALLEL
                  ? ". Put a state around the regions: states: {all: {type: parallel, states: ...}}."
                  : ". Give that type to a state inside it."));
    }
  }

  private void checkType(StateDef parent, List<TransitionSpec> transitions) {
    Setting<StateType> type = def.type;
    if (type == null || (type.value() != StateType.EXIT && type.value() != StateType.CHOICE)) {
      return;
    }
    if (parent.declaredType() == StateType.PARALLEL) {
      problems.error(
          type.place(),
          "a region is always active with its parent, so it cannot have the type "
              + Words.of(type.value())
              + ". Give that type to a state inside it.");
    }
    if (type.value() == StateType.CHOICE) {
      if (!def.children.isEmpty()) {
        problems.error(
            type.place(),
            "a choice is left at once, so it cannot have states. Move them beside it.");
      }
      Expr last =
          transitions.stream()
              .filter(each -> each.event() == ChartSpec.NONE)
              .map(TransitionSpec::when)
              .reduce((a, b) -> b)
              .orElse(null);
      if (!TransitionChecker.ALWAYS.equals(last)) {
        problems.error(
            type.place(),
            "a choice must always have a way on. End its polled transitions with one that has 'when: true'.");
      }
      if (transitions.stream().anyMatch(each -> each.every() > 0)) {
        problems.error(
            type.place(),
            "a choice decides once, when it is entered, so its transitions cannot have 'every'. Remove it.");
      }
    }
  }

  private @Nullable StateDef entryState() {
    StateDef entry = def.children.values().stream().findFirst().orElse(null);
    if (def.initial != null) {
      entry = symbols.outline.find(def.initial, def, true);
      if (entry == null || entry.parent != def) {
        problems.unknown(
            def.initial.place(),
            "child for 'initial' named",
            def.initial.text().value(),
            def.children.keySet());
        return null;
      }
    }
    if (entry == null || def.declaredType() == StateType.PARALLEL) {
      return null;
    }
    if (entry.type != null && entry.type.value() == StateType.EXIT) {
      problems
          .in(entry)
          .error(
              entry.type.place(),
              "the entry state cannot be an exit state. Put another state first, or name another as 'initial'.");
    }
    return entry;
  }

  private List<Integer> blocks() {
    Set<Integer> blocked = new LinkedHashSet<>();
    for (Code.Source reference : def.blocks) {
      StateDef sibling = code.state(reference);
      if (sibling != null && sibling.parent != def.parent) {
        problems.error(
            reference.place(),
            "'blocks' names siblings, and "
                + sibling.path()
                + " is none. Name a state that has the same parent.");
      }
      blocked.add(symbols.outline.index(sibling));
    }
    return List.copyOf(blocked);
  }

  private @Nullable AnimationSettings animation() {
    if (def.animation == null) {
      return null;
    }
    AnimationSettings animation = def.animation.value();
    float blend =
        Seconds.of(new Setting<>(animation.blend(), def.animation.place()), "blend", problems);
    if (!Float.isFinite(animation.speed()) || animation.speed() < 0) {
      problems.error(
          def.animation.place(),
          "the animation's 'speed' is "
              + animation.speed()
              + ". Give it a finite one, 0 or more; 'backwards' reverses it.");
    }
    return new AnimationSettings(
        Names.normalize(animation.name()), blend, animation.speed(), animation.backwards());
  }

  private Map<Hook, List<Statement>> hooks() {
    Map<Hook, List<Statement>> hooks = new EnumMap<>(Hook.class);
    def.hooks.forEach((hook, block) -> hooks.put(hook, code.actions(block.code(), Site.ACTION)));
    hooks.values().removeIf(List::isEmpty);
    return hooks.isEmpty() ? Map.of() : Collections.unmodifiableMap(hooks);
  }

  private Map<Integer, List<Statement>> handlers() {
    Map<Integer, List<Statement>> handlers = new TreeMap<>();
    def.handlers
        .values()
        .forEach(
            block ->
                handlers.put(
                    symbols.event(block.key(), problems),
                    code.actions(block.code(), Site.HANDLER)));
    handlers.values().removeIf(List::isEmpty);
    return handlers.isEmpty() ? Map.of() : Collections.unmodifiableMap(handlers);
  }
}
