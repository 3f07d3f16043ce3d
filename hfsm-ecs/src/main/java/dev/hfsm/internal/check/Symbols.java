package dev.hfsm.internal.check;

import dev.hfsm.chart.VariableType;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.Limits;
import dev.hfsm.chart.internal.Names;
import dev.hfsm.chart.internal.VariableSpec;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.internal.definition.Word;
import dev.hfsm.internal.syntax.Words;
import dev.hfsm.runtime.internal.Binding;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a machine declares, with the index of each. */
final class Symbols {
  final Outline outline;
  final List<VariableSpec> variables = new ArrayList<>();
  final List<VariableDef> variableDefs = new ArrayList<>();
  final Map<String, Integer> events = new LinkedHashMap<>();
  final Bindings bindings;
  final ConstantTable constants = new ConstantTable(this);

  private final IdentityHashMap<VariableDef, Integer> variableIndices = new IdentityHashMap<>();
  private final IdentityHashMap<StateDef.Block, Integer> labelIndices = new IdentityHashMap<>();

  Symbols(MachineDef machine, Outline outline, Binding.@Nullable OfStub stub, Problems problems) {
    this.outline = outline;
    bindings = new Bindings(machine, stub, problems);
    for (Text event : machine.events.values()) {
      if (Spelling.check("event", event, problems)
          || event.value().length() <= InputLimits.NAME_LENGTH) {
        events.put(event.value(), events.size());
      }
    }
    for (StateDef state : outline.states) {
      Problems here = problems.in(state);
      constants.declare(state, here);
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
    Spelling.check("variable", variable.name, problems);
    CodeChecker code = new CodeChecker(this, state, false, problems);
    Object initial =
        variable.initial == null
            ? null
            : code.fixed(variable.initial, Expressions.typeOf(variable.type));
    if (initial != null && zero(variable.type) == null) {
      problems.error(
          variable.name.place(),
          "a variable of type " + Words.of(variable.type) + " has no default. Remove it.");
    }
    float hold = Seconds.of(variable.hold, "hold", code);
    VariableSpec spec =
        new VariableSpec(
            variable.name.value(),
            outline.index(state),
            variable.type,
            initial != null ? initial : zero(variable.type),
            variable.type == VariableType.TRIGGER ? hold : 0,
            variable.isTransient,
            field(variable, problems),
            variable.comment);
    VariableDef shared = sharedWith(variable, spec, state, problems);
    variableIndices.put(variable, shared == null ? variables.size() : index(shared));
    if (shared == null) {
      variableDefs.add(variable);
      variables.add(spec);
    }
  }

  private @Nullable String field(VariableDef variable, Problems problems) {
    if (variable.from == null || variable.damaged) {
      return null;
    } else if (!Word.FIELD_TYPES.contains(variable.type)) {
      problems.error(
          variable.from.place(),
          "a variable with 'from' is a bool, an int or a float. Change its type, or remove 'from'.");
      return null;
    }
    return bindings.field(variable.from, variable.type, problems);
  }

  /** Returns the host's field variable that this one repeats, and reports any other hiding. */
  private @Nullable VariableDef sharedWith(
      VariableDef variable, VariableSpec spec, StateDef state, Problems problems) {
    String name = spec.name();
    boolean inPart = false;
    for (StateDef below = state; below.parent != null; below = below.parent) {
      inPart |= !below.machines.isEmpty();
      StateDef above = below.parent;
      VariableDef other = above.variables.get(name);
      String remedy;
      if (other != null && inPart && other.from != null && variable.from != null) {
        if (other.type == variable.type
            && other.from.text().value().equals(variable.from.text().value())
            && Objects.equals(variables.get(index(other)).initial(), spec.initial())) {
          return other;
        }
        remedy = ". To share a field variable, give both the same 'type', 'from' and 'default'.";
      } else if (other != null && !inPart) {
        remedy = ". Rename one, or remove this one to share it.";
      } else if (other != null || above.constants.containsKey(name)) {
        remedy = ". Rename one.";
      } else {
        continue;
      }
      problems.error(
          variable.name.place(),
          "the variable "
              + Problems.quote(name)
              + (other == null ? " hides the constant of " : " hides that of ")
              + above.path()
              + remedy);
      break;
    }
    return null;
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
      String foreign = ForeignNames.ofEvent(name.value());
      String nearest = Names.nearest(name.value(), events.keySet());
      problems.error(
          name.place(),
          "there is no event "
              + Problems.quote(name.value())
              + ". "
              + (foreign != null
                  ? foreign
                  : nearest == null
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
}
