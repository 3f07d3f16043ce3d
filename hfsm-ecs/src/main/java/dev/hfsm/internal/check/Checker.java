package dev.hfsm.internal.check;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.internal.definition.InputLimits;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.VariableDef;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a definition into a machine. */
public final class Checker {
  private Checker() {}

  /**
   * Adds every error to the problems, and gives null if these then hold one.
   *
   * @param stub serves every name that is not bound; without one, such a name is an error
   * @param source what the machine keeps for {@link BoundMachine#source}
   */
  public static @Nullable BoundMachine check(
      MachineDef machine, Binding.@Nullable OfStub stub, Object source, Problems problems) {
    Outline outline = Outline.of(machine.root, problems);
    if (outline == null) {
      return null;
    }
    Place top = machine.root.name.place();
    if (machine.name.isBlank()) {
      problems.error(top, "the machine has no name. Give it one.");
    } else if (machine.name.length() > InputLimits.NAME_LENGTH) {
      problems.error(top, Spelling.tooLong(machine.name));
    }
    if (machine.root.children.isEmpty() && !machine.damaged) {
      problems.error(top, "the machine has no states. Add at least one.");
    }
    Symbols symbols = new Symbols(machine, outline, stub, problems);
    List<StateSpec> states =
        outline.states.stream()
            .map(state -> new StateChecker(machine, state, symbols, problems).check())
            .toList();
    if (problems.hasErrors()) {
      return null;
    }
    ChartModel chart =
        new ChartModel(
            new ChartSpec(
                machine.name,
                machine.process,
                machine.priority,
                List.copyOf(symbols.events.keySet()),
                List.copyOf(symbols.variables),
                states));
    Map<Integer, Supplier<?>> factories = new HashMap<>();
    for (VariableDef variable : symbols.variableDefs) {
      if (variable.factory != null) {
        factories.put(symbols.index(variable), variable.factory);
      }
    }
    return new BoundMachine(chart, symbols.bindings.used, factories, source);
  }
}
