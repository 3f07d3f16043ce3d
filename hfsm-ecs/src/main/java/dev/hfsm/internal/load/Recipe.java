package dev.hfsm.internal.load;

import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.check.Checker;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.lint.Lint;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All that a machine was made from: a document, and the builder's calls after it. Following it
 * again gives a fresh definition, which is how a machine is reused and reloaded.
 *
 * @param name the machine's name unless the document gives one
 * @param document null for a machine made in Java alone
 * @param file where the document came from, if that was a file
 */
public record Recipe(
    String name, @Nullable Node document, @Nullable Path file, List<Consumer<Draft>> edits) {
  public Recipe {
    name = Names.normalize(name);
    edits = List.copyOf(edits);
  }

  /** Returns what a machine was made from. */
  public static Recipe of(Machine machine) {
    if (machine instanceof BoundMachine bound && bound.source instanceof Recipe recipe) {
      return recipe;
    }
    throw new IllegalArgumentException(
        "The machine '"
            + machine.name()
            + "' was not made by a MachineBuilder. Use one that build() returned.");
  }

  public Recipe with(List<Consumer<Draft>> edits) {
    return new Recipe(name, document, file, edits);
  }

  public MachineDef define(Problems problems) {
    MachineDef machine =
        document == null
            ? new MachineDef(name, Place.JAVA)
            : MachineReader.read(document, name, problems);
    Draft draft = new Draft(machine, problems);
    edits.forEach(edit -> edit.accept(draft));
    return machine;
  }

  /**
   * Makes the machine, or gives null if there are errors.
   *
   * @param stub serves every name that is not bound; without one, such a name is an error
   */
  public @Nullable BoundMachine build(Binding.@Nullable OfStub stub, Problems problems) {
    return Checker.check(define(problems), stub, this, problems);
  }

  /** Does as {@link #build}, and also finds the warnings and notes. */
  public @Nullable BoundMachine check(Binding.@Nullable OfStub stub, Problems problems) {
    MachineDef definition = define(problems);
    BoundMachine machine = Checker.check(definition, stub, this, problems);
    if (machine != null) {
      Lint.run(definition, machine, problems);
    }
    return machine;
  }
}
