package dev.hfsm.editor.internal.edit;

import dev.hfsm.MachineException;
import dev.hfsm.Problem;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.editor.internal.HttpProblem;
import dev.hfsm.editor.internal.NamedConstant;
import dev.hfsm.editor.internal.Queued;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.scenario.Setup;
import dev.hfsm.internal.scenario.Stage;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.Fault;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.BoundMachine;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.runtime.internal.world.Inspection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of a machine's text. It goes through the scenario runner's own stage and commands, so
 * that its recording passes as a scenario. Use it on one thread at a time.
 */
final class Simulation {
  private static final int MOST_STEPS = 5_000;

  final int run;
  final String file;

  /** Those of the machine's files. */
  final Map<String, String> versions;

  final Recording recording = new Recording();

  private final Stage stage;
  private final Map<String, Boolean> numericByFunction;
  private final List<Happening> log = new ArrayList<>();
  private List<String> lastFrame = List.of();
  private @Nullable String fault;

  record Value(String state, String name, String type, String value, @Nullable String from) {}

  record GameFunction(String name, boolean numeric, String answer) {}

  record Happening(double seconds, @Nullable String command, List<String> trace) {}

  /** The entity now, with the log since the last snapshot. */
  record Snapshot(
      int run,
      int frames,
      double seconds,
      String status,
      List<String> active,
      List<String> paused,
      Map<String, Boolean> outcomes,
      List<Value> variables,
      List<NamedConstant> constants,
      List<String> events,
      List<Queued> queue,
      List<GameFunction> functions,
      List<String> tasks,
      List<String> tags,
      List<String> components,
      List<Happening> log,
      @Nullable String fault) {}

  Simulation(int run, String file, Drafts drafts) throws IOException {
    this.run = run;
    this.file = file;
    Problems problems = new Problems();
    BoundMachine machine = drafts.machine(file, problems);
    versions = drafts.opened();
    if (machine == null) {
      throw new HttpProblem(422, "Mend the errors first. " + firstError(problems.list()));
    }
    stage = new Stage(machine, Setup.DEFAULT);
    numericByFunction = GameFunctions.of(machine.chart);
  }

  void command(String command) {
    if (perform(command)) {
      List<String> trace = stage.takeTrace();
      recording.command(command, trace, outcome());
      log.add(new Happening(stage.seconds(), command, trace));
    }
  }

  void tick(int count) {
    for (int frame = 0; frame < count && perform("tick(" + Recording.DELTA + ")"); frame++) {
      List<String> trace = stage.takeTrace();
      recording.frame(trace, outcome());
      // An update's actions come with every frame, and would drown the rest.
      if (!trace.stream().allMatch(line -> line.startsWith("do ") && lastFrame.contains(line))) {
        log.add(new Happening(stage.seconds(), null, trace));
      }
      lastFrame = trace;
    }
  }

  /** Returns false once the run is over; what was recorded until then still passes. */
  private boolean perform(String command) {
    if (fault == null && recording.size() >= MOST_STEPS) {
      fault = "The run has " + MOST_STEPS + " steps, which is all that is recorded. Restart it.";
    }
    if (fault != null) {
      return false;
    }
    try {
      stage.run(command);
      return true;
    } catch (Fault e) {
      fault = e.getMessage();
      return false;
    } catch (MachineException e) {
      throw new HttpProblem(422, firstError(e.problems()));
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new HttpProblem(422, String.valueOf(e.getMessage()));
    }
  }

  Snapshot snapshot() {
    Hfsm hfsm = stage.hfsm();
    boolean gone = stage.isDeleted();
    List<Happening> news = List.copyOf(log);
    log.clear();
    return new Snapshot(
        run,
        stage.frames(),
        stage.seconds(),
        gone ? "deleted" : Words.of(hfsm.status(stage.entity())),
        gone ? List.of() : paths(hfsm.activeStates(stage.entity())),
        gone ? List.of() : paths(hfsm.pausedStates(stage.entity())),
        gone ? Map.of() : outcomes(),
        values(),
        NamedConstant.allOf(stage.machine().chart),
        stage.machine().events().stream().map(Event::name).toList(),
        gone ? List.of() : Queued.firstOf(inspection()),
        numericByFunction.entrySet().stream()
            .map(each -> function(each.getKey(), each.getValue()))
            .toList(),
        stage.openTasks(),
        stage.tags(),
        stage.components(),
        news,
        fault);
  }

  private Inspection inspection() {
    return Inspection.of(Engine.of(stage.world()), stage.entity());
  }

  private Map<String, Boolean> outcomes() {
    Inspection inspection = inspection();
    Map<String, Boolean> outcomes = new HashMap<>();
    for (StateNode state : inspection.alive()) {
      Boolean succeeded = inspection.outcomeOf(state);
      if (succeeded != null) {
        outcomes.put(state.path(), succeeded);
      }
    }
    return outcomes;
  }

  private GameFunction function(String name, boolean numeric) {
    float answer = stage.answerOf(name);
    return new GameFunction(name, numeric, numeric ? number(answer) : String.valueOf(answer != 0));
  }

  private List<Value> values() {
    List<Variable> variables = stage.isDeleted() ? List.of() : stage.machine().variables();
    return variables.stream()
        .map(
            each ->
                new Value(
                    each.statePath(), each.name(), Words.of(each.type()), shown(each), from(each)))
        .toList();
  }

  private @Nullable String from(Variable variable) {
    ChartModel chart = stage.machine().chart;
    return chart.variables[chart.variables().indexOf(variable)].spec.from();
  }

  private String shown(Variable variable) {
    Object value = stage.hfsm().valueOf(stage.entity(), variable);
    if (value == null || (variable instanceof EntityVar && value.equals(EntityVar.NONE))) {
      return "none";
    }
    return value instanceof Float real ? number(real) : value.toString();
  }

  private static String number(float value) {
    return Float.toString(value).replaceFirst("\\.0$", "");
  }

  private Recording.Outcome outcome() {
    Map<String, String> variables = new LinkedHashMap<>();
    for (Value each : values()) {
      boolean isNumber = each.type().equals("float") || each.type().equals("int");
      boolean comparable =
          isNumber
              ? Double.isFinite(Double.parseDouble(each.value()))
              : List.of("bool", "string").contains(each.type());
      if (each.state().equals("/") && comparable) {
        variables.put(each.name(), isNumber ? each.value() : Recording.quoted(each.value()));
      }
    }
    Map<String, List<String>> sets = new LinkedHashMap<>(Map.of("active", stage.active()));
    List<StateSpec> states = stage.machine().chart.spec.states();
    if (states.stream().anyMatch(state -> !state.tags().isEmpty())) {
      sets.put("tags", stage.tags());
    }
    if (states.stream().anyMatch(state -> !state.components().isEmpty())) {
      sets.put("components", stage.components());
    }
    return new Recording.Outcome(sets, variables);
  }

  private static List<String> paths(List<State> states) {
    return states.stream().map(State::path).toList();
  }

  private static String firstError(List<Problem> problems) {
    String message =
        problems.stream()
            .filter(problem -> problem.severity() == Problem.Severity.ERROR)
            .findFirst()
            .orElseThrow()
            .message();
    return message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1);
  }
}
