package dev.hfsm.tools;

import dev.hfsm.Problem;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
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

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "A machine file.")
  private List<Path> files = new ArrayList<>();

  @Override
  public Integer call() {
    boolean failed = false;
    for (Path file : files) {
      Problems problems = new Problems();
      Loader.check(file, Loader.NO_GAME, problems);
      List<Problem> found = problems.list();
      if (found.isEmpty()) {
        out().println(file + ": ok");
      }
      found.forEach(out()::println);
      failed |= found.stream().anyMatch(this::fails);
    }
    return failed ? Main.FAILURE : Main.SUCCESS;
  }

  private boolean fails(Problem problem) {
    return problem.severity() == Problem.Severity.ERROR
        || (strict && problem.severity() == Problem.Severity.WARNING);
  }
}
