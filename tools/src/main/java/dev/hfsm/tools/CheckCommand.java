package dev.hfsm.tools;

import dev.hfsm.MachineCheck;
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
    boolean passed = true;
    for (MachineCheck check :
        MachineCheck.load(paths.get(0), paths.stream().skip(1).toArray(Path[]::new))) {
      if (check.problems().isEmpty()) {
        out().println(check.file() + ": ok");
      }
      check.problems().forEach(out()::println);
      passed &= check.passes(strict);
    }
    return passed ? Main.SUCCESS : Main.FAILURE;
  }
}
