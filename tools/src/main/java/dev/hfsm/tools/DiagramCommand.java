package dev.hfsm.tools;

import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.runtime.internal.BoundMachine;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "diagram", description = "Prints a machine as a diagram for Mermaid or Graphviz.")
final class DiagramCommand extends Subcommand {
  @Option(names = "--format", paramLabel = "FORMAT", description = "mermaid (the default) or dot.")
  private Format format = Format.MERMAID;

  @SuppressWarnings("NullAway.Init") // Picocli sets it.
  @Parameters(paramLabel = "FILE", description = "A machine file.")
  private Path file;

  @Override
  public Integer call() {
    Problems problems = new Problems();
    Recipe recipe = Loader.recipe(file, problems);
    BoundMachine machine = recipe == null ? null : recipe.build(Loader.NO_GAME, problems);
    if (machine == null) {
      problems.list().forEach(err()::println);
      return Main.FAILURE;
    }
    Diagram diagram =
        format == Format.DOT ? new DotDiagram(machine.chart) : new MermaidDiagram(machine.chart);
    out().print(diagram.draw());
    return Main.SUCCESS;
  }

  enum Format {
    MERMAID,
    DOT
  }
}
