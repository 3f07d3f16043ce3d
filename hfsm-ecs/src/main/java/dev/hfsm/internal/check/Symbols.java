package dev.hfsm.internal.check;

import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.VariableSpec;
import dev.hfsm.internal.definition.Code;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Origin;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.runtime.internal.Binding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a machine declares, with the index of each, and the game's code that it uses. */
final class Symbols {
  final Outline outline;
  final List<VariableSpec> variables = new ArrayList<>();
  final List<VariableDef> variableDefs = new ArrayList<>();
  final Map<String, Integer> events = new LinkedHashMap<>();
  final Map<String, Binding> used = new HashMap<>();
  final Binding.@Nullable OfStub stub;

  private final IdentityHashMap<VariableDef, Integer> variableIndices = new IdentityHashMap<>();
  private final IdentityHashMap<StateDef.Block, Integer> labelIndices = new IdentityHashMap<>();
  private final Map<Code.Java, String> generatedNames = new HashMap<>();

  Symbols(MachineDef machine, Outline outline, Binding.@Nullable OfStub stub, Problems problems) {
    this.outline = outline;
    this.stub = stub;
    for (Text event : machine.events.values()) {
      if (Spelling.check("event", event, problems)
          || event.value().length() <= InputLimits.NAME_LENGTH) {
        events.put(event.value(), events.size());
      }
    }
    for (StateDef state : outline.states) {
      Problems here = problems.in(state);
      state.variables.values().forEach(variable -> declare(variable, state, here));
      int index = 0;
      for (StateDef.Block label : state.labels.values()) {
        Spelling.check("label", label.key(), here);
        labelIndices.put(label, index++);
      }
      if (index > Limits.STATES) {
        here.error(
            state.name.place(),
            "the state has more than the limit of " + Limits.STATES + " labels. Split it.");
      }
    }
  }

  private void declare(VariableDef variable, StateDef state, Problems problems) {
    String name = variable.name.value();
    Spelling.check("variable", variable.name, problems);
    for (StateDef above = state.parent; above != null; above = above.parent) {
      if (above.variables.containsKey(name)) {
        problems.error(
            variable.name.place(),
            "the variable "
                + Problems.quote(name)
                + " hides that of "
                + above.path()
                + ". Rename one, or remove this one to share it.");
        break;
      }
    }
    float hold = Seconds.of(variable.hold, "hold", problems);
    variableIndices.put(variable, variables.size());
    variableDefs.add(variable);
    variables.add(
        new VariableSpec(
            name,
            outline.index(state),
            variable.type,
            variable.initial != null ? variable.initial : zero(variable.type),
            variable.type == VariableType.TRIGGER ? hold : 0,
            variable.isTransient,
            null,
            variable.comment));
  }

  private static @Nullable Object zero(VariableType type) {
    return switch (type) {
      case BOOL -> false;
      case INT -> 0;
      case FLOAT -> 0f;
      case STRING -> "";
      case TRIGGER, ENTITY, OBJECT -> null;
    };
  }

  int index(VariableDef variable) {
    return Objects.requireNonNull(variableIndices.get(variable));
  }

  /** Returns an event's index, or {@link ChartSpec#NONE} after an error. */
  int event(Text name, Problems problems) {
    Integer index = events.get(name.value());
    if (index == null && !problems.isFull()) {
      String nearest = Names.nearest(name.value(), events.keySet());
      problems.error(
          name.place(),
          "there is no event "
              + Problems.quote(name.value())
              + ". "
              + (nearest == null
                  ? "Declare it among the machine's 'events'."
                  : "Did you mean '" + nearest + "'?"));
    }
    return index == null ? ChartSpec.NONE : index;
  }

  /** Returns the index of a state's label, or {@link ChartSpec#NONE} after an error. */
  int label(StateDef state, Text name, Problems problems) {
    Integer index = labelIndices.get(state.labels.get(name.value()));
    if (index == null) {
      problems.unknown(
          name.place(), "label in " + state.path() + " named", name.value(), state.labels.keySet());
    }
    return index == null ? ChartSpec.NONE : index;
  }

  /**
   * Returns the key of a name's binding. Each use of a subtree has its own, since the same code
   * reads other variables there, and a pass must not take one answer for the other.
   */
  String use(String name, Origin origin, Binding binding) {
    String key = origin.top.parent == null ? name : origin.top.path() + Invocation.SEPARATOR + name;
    used.put(key, binding);
    return key;
  }

  /** Names code that has no name, so that no text can mean it. */
  Invocation use(Code.Java code) {
    String stem =
        code.binding() instanceof Binding.OfBehavior behavior
            ? behavior.type().getSimpleName()
            : "java";
    int next = generatedNames.size() + 1;
    String name = generatedNames.computeIfAbsent(code, absent -> stem + "#" + next);
    used.put(name, code.binding());
    return new Invocation(name, List.of());
  }
}
