package dev.hfsm.internal.scenario;

import com.artemis.World;
import dev.hfsm.Problem;
import dev.hfsm.SaveException;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Variable;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.scenario.Comparison.Row;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Status;
import dev.hfsm.runtime.internal.BoundMachine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario as it was read.
 *
 * @param machine null if there are errors
 * @param problems its errors, and warnings that may explain a failure
 * @param source null if the file could not be read
 */
public record Script(
    String name,
    Place place,
    @Nullable BoundMachine machine,
    Setup setup,
    List<Step> steps,
    List<Problem> problems,
    @Nullable Source source) {

  /** Plays it up to the first step that fails, and returns the report of that, if there is one. */
  public Optional<String> play(int others, boolean sleep) {
    return run(others, sleep).map(Throwable::getMessage);
  }

  /** Does as {@link #play}; the error has the report, and what was thrown as its cause. */
  public Optional<AssertionError> run(int others, boolean sleep) {
    Setup whole = new Setup(setup.physicsStep(), setup.seed(), others, sleep);
    return run(checked -> new Stage(checked, whole));
  }

  /** Plays it with an entity of the game's own, whose machine its steps are checked against. */
  public Optional<AssertionError> runIn(World world, int entity) {
    Script script = source == null ? this : new ScriptReader(source).readFor(world, entity);
    return script.run(real -> new Stage(world, entity, real, setup.seed()));
  }

  private Optional<AssertionError> run(Function<BoundMachine, Stage> staging) {
    if (machine == null) {
      return Optional.of(new AssertionError(report(place, List.of())));
    }
    Stage stage = staging.apply(machine);
    for (int index = 0; index < steps.size(); index++) {
      Step step = steps.get(index);
      Failure failure = step.play(stage);
      if (failure != null) {
        String commands =
            step.commands.stream().map(each -> each.text.value()).collect(Collectors.joining(", "));
        List<String> all = new ArrayList<>(failure.lines);
        all.add(0, "step " + (index + 1) + (commands.isEmpty() ? "" : ": " + commands));
        return Optional.of(new AssertionError(report(step.place, all), failure.cause));
      }
    }
    return Optional.empty();
  }

  private String report(Place at, List<String> lines) {
    String position = at.line() == 0 ? at.file() : at.file() + ":" + at.line() + ":" + at.column();
    return Stream.of(
            Stream.of("FAILED " + name + " (" + position + ")"),
            lines.stream().map(line -> "  " + line),
            problems.stream().map(Problem::toString))
        .flatMap(part -> part)
        .collect(Collectors.joining("\n"));
  }

  /**
   * One document of a file.
   *
   * @param yamlErrors those that lie in this document
   */
  record Source(Node document, String defaultName, List<Problem> yamlErrors, Shelf shelf) {}

  private record Failure(List<String> lines, @Nullable Throwable cause) {}

  record Cue(Text text, Consumer<Stage> effect) {}

  /** An expectation that was left out is null. A variable that is {@code none} is empty. */
  record Step(
      Place place,
      List<Cue> commands,
      @Nullable List<String> active,
      @Nullable List<String> tags,
      @Nullable List<String> components,
      Map<Variable, Optional<Object>> variables,
      @Nullable List<String> trace) {
    private static final double TOLERANCE = 1e-6;

    private @Nullable Failure play(Stage stage) {
      stage.setTracing(trace != null);
      for (Cue cue : commands) {
        try {
          stage.perform(cue.effect);
        } catch (Fault | SaveException | IllegalArgumentException | IllegalStateException e) {
          return new Failure(
              List.of(Problems.quote(cue.text.value()) + " failed. " + e.getMessage()), e);
        }
      }
      Comparison comparison = new Comparison();
      if (active != null) {
        comparison.lists("active", active, stage.active());
      }
      if (tags != null) {
        comparison.sets("tags", tags, stage.tags());
      }
      if (components != null) {
        comparison.sets("components", components, stage.components());
      }
      comparison.rows(
          "variables",
          variables.entrySet().stream()
              .map(entry -> compare(entry.getKey(), entry.getValue().orElse(null), stage))
              .toList());
      if (trace != null) {
        comparison.lists("trace", trace, stage.takeTrace());
      }
      List<String> lines = new ArrayList<>(comparison.lines());
      if (!lines.isEmpty()
          && !stage.isDeleted()
          && stage.hfsm().status(stage.entity()) == Status.NEW) {
        lines.add("The entity has not started. Add a tick, or start(), to the commands.");
      }
      return lines.isEmpty() ? null : new Failure(lines, null);
    }

    private static Row compare(Variable variable, @Nullable Object expected, Stage stage) {
      String name = variable.name() + ": ";
      if (stage.isDeleted()) {
        return new Row(name + show(expected), "(the entity has been deleted)", false);
      }
      Object actual = stage.hfsm().valueOf(stage.entity(), variable);
      if (variable instanceof EntityVar && Objects.equals(actual, EntityVar.NONE)) {
        actual = null;
      }
      boolean same =
          Objects.equals(expected, actual)
              || (expected instanceof Float a
                  && actual instanceof Float b
                  && Float.isFinite(a)
                  && Math.abs(a - b) <= TOLERANCE * Math.abs(a));
      return new Row(name + show(expected), name + show(actual), same);
    }

    private static String show(@Nullable Object value) {
      return value instanceof String text ? "'" + text + "'" : Objects.toString(value, "none");
    }
  }
}
