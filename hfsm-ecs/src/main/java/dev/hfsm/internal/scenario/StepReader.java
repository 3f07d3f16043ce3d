package dev.hfsm.internal.scenario;

import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import dev.hfsm.runtime.internal.BoundMachine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the steps of a scenario. Without a machine, only their form can be checked. */
final class StepReader {
  private static final List<String> KEYS =
      List.of("do", "active", "tags", "components", "variables", "trace");

  private final @Nullable BoundMachine machine;
  private final @Nullable Cues cues;
  private final Problems problems;

  StepReader(@Nullable BoundMachine machine, Problems problems) {
    this.machine = machine;
    this.problems = problems;
    cues = machine == null ? null : new Cues(machine);
  }

  Script.Step read(Node node) {
    Fields fields = new Fields(node, "a step", KEYS, problems);
    List<Script.Cue> commands = new ArrayList<>();
    for (Text text : Values.texts(fields.get("do"), problems)) {
      Consumer<Stage> effect = cues == null ? null : cues.read(text, problems);
      if (effect != null) {
        commands.add(new Script.Cue(text, effect));
      }
    }
    Map<Variable, Optional<Object>> variables = new LinkedHashMap<>();
    for (Node.Entry entry : Values.entries(fields.get("variables"), "'variables'", problems)) {
      Variable variable = machine == null ? null : variable(entry.key(), machine);
      if (variable != null) {
        variables.put(variable, Optional.ofNullable(value(variable, entry.value())));
      }
    }
    return new Script.Step(
        node.place(),
        commands,
        expectation(fields, "active", text -> machine == null ? "" : path(text, machine.chart)),
        expectation(fields, "tags", text -> known(text, "tag", Uses::tags)),
        expectation(fields, "components", text -> known(text, "component", Uses::components)),
        variables,
        expectation(fields, "trace", this::traceLine));
  }

  /** An empty value must not pass as no expectation, for that could never fail. */
  private @Nullable List<String> expectation(
      Fields fields, String key, Function<Text, String> item) {
    Node.Entry entry = fields.entry(key);
    if (entry != null && fields.names(key) == null) {
      problems.error(
          entry.key().place(),
          "'" + key + "' has no value. Write [] to expect none, or remove it.");
    }
    return entry == null
        ? null
        : Values.texts(fields.names(key), problems).stream().map(item).toList();
  }

  private String known(Text name, String kind, Function<ChartModel, List<String>> uses) {
    String normal = Names.normalize(name.value().strip());
    if (machine != null && !uses.apply(machine.chart).contains(normal)) {
      problems.unknown(name.place(), kind, normal, uses.apply(machine.chart));
    }
    return normal;
  }

  private String path(Text reference, ChartModel chart) {
    List<Integer> matches = chart.paths.matches(reference.value(), 0, 0);
    if (matches.size() != 1) {
      problems.error(reference.place(), chart.paths.explain(reference.value(), matches));
      return "";
    }
    return chart.states[matches.get(0)].path();
  }

  private String traceLine(Text text) {
    String line = text.value().strip().replaceAll("\\s+", " ");
    String word = line.split(" ", 2)[0];
    if (!Tracer.WORDS.contains(word)) {
      problems.error(
          text.place(),
          "no trace line starts with "
              + Problems.quote(word)
              + ". "
              + Names.suggest(word, Tracer.WORDS));
    }
    return line;
  }

  private @Nullable Variable variable(Text name, BoundMachine machine) {
    List<Variable> ofRoot = machine.chart.root.variables();
    for (Variable variable : ofRoot) {
      if (variable.name().equals(name.value())) {
        return variable;
      }
    }
    problems.unknown(
        name.place(), "root variable", name.value(), ofRoot.stream().map(Variable::name).toList());
    return null;
  }

  private @Nullable Object value(Variable variable, Node node) {
    return switch (variable.type()) {
      case TRIGGER, BOOL -> Values.bool(node, problems);
      case INT -> Values.whole(node, problems);
      case FLOAT -> Values.number(node, problems);
      case STRING -> {
        Text text = Values.text(node, problems);
        yield text == null ? null : text.value();
      }
      case ENTITY, OBJECT -> {
        if (!node.isNull() && !(node instanceof Node.Scalar word && word.value().equals("none"))) {
          problems.error(node.place(), "in a scenario this variable has no value. Write none.");
        }
        yield null;
      }
    };
  }
}
