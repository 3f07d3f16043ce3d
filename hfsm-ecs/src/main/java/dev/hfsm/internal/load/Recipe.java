package dev.hfsm.internal.load;

import dev.hfsm.chart.internal.Names;
import dev.hfsm.internal.check.Checker;
import dev.hfsm.internal.definition.MachineDef;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.StateDef;
import dev.hfsm.internal.definition.TransitionDef;
import dev.hfsm.internal.lint.Lint;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.internal.Binding;
import dev.hfsm.runtime.internal.BoundMachine;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a machine was made from: its files as they were read, and the builder's calls after
 * them. Following it again gives a fresh definition, which is how a machine is reused and reloaded.
 *
 * @param name the machine's name unless the document gives one
 * @param source null for a machine made in Java alone
 * @param paths the paths of all its files, the first one first; empty if it came from none
 */
public record Recipe(
    String name, @Nullable Document source, List<Path> paths, List<Consumer<Draft>> edits) {
  public Recipe {
    name = Names.normalize(name);
    paths = List.copyOf(paths);
    edits = List.copyOf(edits);
  }

  /** Returns the first file's nodes. */
  public @Nullable Node document() {
    return source == null ? null : source.node;
  }

  /** Returns the first file, if it came from a path. */
  public @Nullable Path file() {
    return paths.isEmpty() ? null : paths.get(0);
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
    return new Recipe(name, source, paths, edits);
  }

  /** Returns this recipe with all the game's names known, each served by a stub. */
  public Recipe knowing(@Nullable VocabularyFile vocabulary, Binding.OfStub stub) {
    if (vocabulary == null) {
      return this;
    }
    Consumer<Draft> declare = draft -> vocabulary.declareIn(draft.machine, stub);
    return with(Stream.concat(Stream.of(declare), edits.stream()).toList());
  }

  public MachineDef define(Problems problems) {
    MachineDef machine =
        source == null ? new MachineDef(name, Place.JAVA) : Assembly.read(source, name, problems);
    if (machine == null) {
      machine = new MachineDef(name, Place.JAVA);
      machine.damaged = true;
      return machine;
    }
    Draft draft = new Draft(machine, problems);
    edits.forEach(edit -> edit.accept(draft));
    Removal.settle(machine.root);
    for (StateDef state : machine.root.withDescendants()) {
      split(state.transitions);
      split(state.any);
    }
    return machine;
  }

  private static void split(List<TransitionDef> list) {
    List<TransitionDef> single = list.stream().flatMap(each -> each.split().stream()).toList();
    list.clear();
    list.addAll(single);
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
