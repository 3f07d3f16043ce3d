package dev.hfsm.editor.internal.edit;

import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What was done in a simulation and what came of it, as the steps of a scenario. */
final class Recording {
  /** A frame's delta, as a scenario writes it. */
  static final String DELTA = "1/60";

  /** A longer trace is mostly the same update again and again, and is left out. */
  private static final int MOST_TRACE_LINES = 24;

  private static final Pattern PLAIN = Pattern.compile("[\\w/(-][\\w/.()=<>+* -]*(?<! )");

  private final List<Step> steps = new ArrayList<>();

  /**
   * What a step expects.
   *
   * @param sets lists of names by their keys in a step, such as the innermost states as {@code
   *     active}
   * @param variables the values of the root's variables, as YAML
   */
  record Outcome(Map<String, List<String>> sets, Map<String, String> variables) {}

  /** Some commands, and then the frames up to the next change of state or the next command. */
  private static final class Step {
    final List<String> commands = new ArrayList<>();
    final List<String> trace = new ArrayList<>();
    int frames;
    boolean changedState;
    Outcome outcome = new Outcome(Map.of(), Map.of());
  }

  int size() {
    return steps.size();
  }

  void command(String command, List<String> trace, Outcome outcome) {
    add(true, trace, outcome).commands.add(command);
  }

  void frame(List<String> trace, Outcome outcome) {
    add(false, trace, outcome).frames++;
  }

  private Step add(boolean isCommand, List<String> trace, Outcome outcome) {
    Step step = steps.isEmpty() ? null : steps.get(steps.size() - 1);
    if (step == null || step.changedState || (isCommand && step.frames > 0)) {
      step = new Step();
      steps.add(step);
    }
    if (step.trace.size() <= MOST_TRACE_LINES) {
      step.trace.addAll(trace);
    }
    step.changedState = trace.stream().anyMatch(line -> !line.startsWith("do "));
    step.outcome = outcome;
    return step;
  }

  String scenario(String name, String machineFile) {
    StringBuilder yaml = new StringBuilder();
    yaml.append("name: ").append(quoted(name)).append('\n');
    yaml.append("machine: ").append(quoted(machineFile)).append("\nsteps:\n");
    for (Step step : steps) {
      List<String> commands = new ArrayList<>(step.commands);
      if (step.frames > 0) {
        commands.add("tick(" + DELTA + (step.frames > 1 ? ", " + step.frames : "") + ")");
      }
      yaml.append("  - do: ").append(list(commands));
      step.outcome.sets().forEach((key, names) -> yaml.append("    " + key + ": " + list(names)));
      if (!step.outcome.variables().isEmpty()) {
        yaml.append(
            step.outcome.variables().entrySet().stream()
                .map(variable -> quoted(variable.getKey()) + ": " + variable.getValue())
                .collect(Collectors.joining(", ", "    variables: {", "}\n")));
      }
      if (step.trace.size() <= MOST_TRACE_LINES) {
        yaml.append("    trace: ").append(list(step.trace));
      }
    }
    return yaml.toString();
  }

  private static String list(List<String> texts) {
    return texts.stream().map(Recording::quoted).collect(Collectors.joining(", ", "[", "]\n"));
  }

  /** Returns a text as YAML that can stand inside brackets. */
  static String quoted(String text) {
    boolean plain =
        PLAIN.matcher(text).matches() && !text.equalsIgnoreCase("null") && !text.startsWith("-");
    return plain ? text : new JsonPrimitive(text).toString();
  }
}
