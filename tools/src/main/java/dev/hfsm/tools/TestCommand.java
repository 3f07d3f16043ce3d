package dev.hfsm.tools;

import dev.hfsm.internal.scenario.Script;
import dev.hfsm.internal.scenario.ScriptFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "test", description = "Runs scenario files, and folders of them.")
final class TestCommand extends Subcommand {
  private static final int MOST_OTHERS = 1_000_000;

  @Option(
      names = "--among",
      paramLabel = "N",
      description = "Put N other entities in the world, which get seeded random commands.")
  private int among;

  @Option(names = "--no-sleep", hidden = true)
  private boolean awake;

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "A scenario file or a folder.")
  private List<Path> paths = new ArrayList<>();

  @Override
  public Integer call() {
    if (among < 0 || among > MOST_OTHERS) {
      throw wrongUsage("--among takes a number from 0 to " + MOST_OTHERS + ", not " + among + ".");
    }
    int passed = 0;
    int failed = 0;
    for (Path path : paths) {
      for (Script script : ScriptFiles.read(path)) {
        Optional<String> failure = script.play(among, !awake);
        if (failure.isPresent()) {
          failure.get().lines().forEach(out()::println);
          out().println();
          failed++;
        } else {
          passed++;
        }
      }
    }
    out().println(passed + " passed, " + failed + " failed");
    return failed == 0 ? Main.SUCCESS : Main.FAILURE;
  }
}
