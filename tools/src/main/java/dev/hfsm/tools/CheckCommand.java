package dev.hfsm.tools;

import dev.hfsm.Problem;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.scenario.ScriptFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Reports the errors, warnings and notes of machine files.")
final class CheckCommand extends Subcommand {
  @Option(names = "--strict", description = "Fail on warnings too. Notes never fail.")
  private boolean strict;

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "A machine file or a folder. Scenario files are passed over.")
  private List<Path> paths = new ArrayList<>();

  @Override
  public Integer call() {
    Problems search = new Problems();
    List<Path> files =
        paths.stream()
            .flatMap(path -> ScriptFiles.find(path, search).stream())
            .filter(file -> !ScriptFiles.holdsScenarios(file))
            .toList();
    if (files.isEmpty() && !search.hasErrors()) {
      for (Path path : paths) {
        search.error(
            Place.of(path.toString()),
            "there is no machine to check here. Give a .yaml, .yml or .json file with 'states', or a folder of them; scenarios are run by 'hfsm test'.");
      }
    }
    boolean failed = report(search.list());
    for (Path file : files) {
      Problems problems = new Problems();
      Loader.check(file, Loader.NO_GAME, problems);
      List<Problem> found = problems.list();
      if (found.isEmpty()) {
        out().println(file + ": ok");
      }
      failed |= report(found);
    }
    return failed ? Main.FAILURE : Main.SUCCESS;
  }

  /** Prints the problems, and returns whether they fail the check. */
  private boolean report(List<Problem> found) {
    found.forEach(out()::println);
    return found.stream().anyMatch(this::fails);
  }

  private boolean fails(Problem problem) {
    return problem.severity() == Problem.Severity.ERROR
        || (strict && problem.severity() == Problem.Severity.WARNING);
  }
}
