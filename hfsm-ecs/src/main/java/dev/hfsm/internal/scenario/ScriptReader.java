package dev.hfsm.internal.scenario;

import dev.hfsm.Problem;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Setting;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.internal.yaml.Fields;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Values;
import dev.hfsm.runtime.internal.BoundMachine;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads one document of a scenario file, and finds all its errors. */
final class ScriptReader {
  private static final List<String> KEYS =
      List.of("name", "machine", "physicsStep", "seed", "steps");
  private static final List<String> STEP_KEYS = List.of("do", "active", "variables", "trace");
  private static final List<String> TRACE_WORDS =
      List.of("enter", "exit", "pause", "resume", "finish", "do", "refused");

  private final Path file;
  private final Map<Path, BoundMachine> loaded;
  private final Problems problems = new Problems();
  private final List<Problem> found;

  /**
   * Makes a reader for one document.
   *
   * @param loaded the sound machine files so far, by their path
   * @param yamlErrors those that lie in this document
   */
  ScriptReader(Path file, Map<Path, BoundMachine> loaded, List<Problem> yamlErrors) {
    this.file = file;
    this.loaded = loaded;
    found = new ArrayList<>(yamlErrors);
  }

  Script read(Node document, String defaultName) {
    Fields fields = new Fields(document, "a scenario", KEYS, problems);
    require(fields, "machine", document, "Give the path of a machine file, or the machine itself.");
    require(fields, "steps", document, "Add a list of them, such as '- do: tick(0.1)'.");
    String name = fields.string("name", defaultName);
    Setup setup = new Setup(physicsStep(fields), seed(fields.text("seed")), 0, true);
    BoundMachine machine = machine(fields.get("machine"));
    Cues cues = machine == null ? null : new Cues(machine);
    List<Script.Step> steps =
        Values.list(fields.get("steps")).stream().map(step -> step(step, machine, cues)).toList();
    found.addAll(problems.list());
    found.sort(
        Comparator.comparing(Problem::file)
            .thenComparingInt(Problem::line)
            .thenComparingInt(Problem::column));
    boolean sound = found.stream().noneMatch(each -> each.severity() == Problem.Severity.ERROR);
    return new Script(name, document.place(), sound ? machine : null, setup, steps, found);
  }

  private void require(Fields fields, String key, Node document, String remedy) {
    Node.Entry entry = fields.entry(key);
    if (entry == null ? !fields.isDamaged() : Values.list(fields.get(key)).isEmpty()) {
      problems.error(
          entry == null ? document.place() : entry.key().place(),
          "the scenario has no " + key + ". " + remedy);
    }
  }

  private float physicsStep(Fields fields) {
    Setting<Float> step = fields.number("physicsStep");
    if (step != null && !(step.value() > 0 && Float.isFinite(step.value()))) {
      problems.error(step.place(), "this is no length of a step. Give seconds above 0.");
    }
    return step == null ? Setup.DEFAULT.physicsStep() : step.value();
  }

  private long seed(@Nullable Text text) {
    if (text != null) {
      try {
        return Long.parseLong(text.value().strip().replaceFirst("\\.0+$", ""));
      } catch (NumberFormatException e) {
        problems.error(
            text.place(),
            Problems.quote(text.value()) + " is no seed. Write a whole number that fits 64 bits.");
      }
    }
    return Setup.DEFAULT.seed();
  }

  private @Nullable BoundMachine machine(@Nullable Node node) {
    if (node == null) {
      return null;
    }
    Problems own = new Problems();
    BoundMachine machine =
        node instanceof Node.Scalar path ? machineFile(path, own) : inline(node, own);
    found.addAll(own.list());
    return machine;
  }

  private @Nullable BoundMachine machineFile(Node.Scalar written, Problems own) {
    Path path;
    try {
      path = file.resolveSibling(written.value().replace('\\', '/'));
    } catch (InvalidPathException e) {
      own.error(
          written.place(),
          Problems.quote(written.value())
              + " is no path here. For names outside ASCII, set LC_ALL to C.UTF-8.");
      return null;
    }
    if (!Files.isRegularFile(path)) {
      own.error(
          written.place(),
          "there is no machine file "
              + path.normalize()
              + ". Give its path from the folder of this file.");
      return null;
    }
    return loaded.computeIfAbsent(
        path,
        key -> {
          Recipe recipe = Loader.recipe(key, own);
          return recipe == null ? null : recipe.build(Loader.NO_GAME, own);
        });
  }

  /** Without a machine, only the form of the step can be checked. */
  private Script.Step step(Node node, @Nullable BoundMachine machine, @Nullable Cues cues) {
    Fields fields = new Fields(node, "a step", STEP_KEYS, problems);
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
    if (!TRACE_WORDS.contains(word)) {
      problems.error(
          text.place(),
          "no trace line starts with "
              + Problems.quote(word)
              + ". "
              + Names.suggest(word, TRACE_WORDS));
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

  private @Nullable BoundMachine inline(Node machine, Problems own) {
    Recipe recipe = Loader.recipe(machine, "machine", file, own);
    return recipe == null ? null : recipe.build(Loader.NO_GAME, own);
  }
}
