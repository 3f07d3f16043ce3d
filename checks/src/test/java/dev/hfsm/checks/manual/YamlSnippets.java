package dev.hfsm.checks.manual;

import dev.hfsm.Problem;
import dev.hfsm.Scenario;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Loader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loads a page's machines, and runs its scenarios. */
final class YamlSnippets {
  private static final Pattern STEPS = Pattern.compile("(?m)^steps:");
  private static final Pattern MACHINE_FILE = Pattern.compile("(?m)^machine: *([\\w./-]+)");
  private static final Pattern NAME = Pattern.compile("(?m)^name: *(\\S+)");

  private YamlSnippets() {}

  /**
   * Returns errors, warnings and failed steps. Machines are left in the folder under their names,
   * where later scenarios find them; other machine files are looked for beside the page.
   */
  static List<String> problems(Page page, String yaml, Path folder) throws IOException {
    return STEPS.matcher(yaml).find() ? run(page, yaml, folder) : load(yaml, folder);
  }

  private static List<String> load(String yaml, Path folder) throws IOException {
    Matcher name = NAME.matcher(yaml);
    Path file = folder.resolve((name.find() ? name.group(1) : "machine") + ".yaml");
    Problems problems = new Problems();
    Loader.check(Files.writeString(file, yaml), Loader.NO_GAME, problems);
    return problems.list().stream()
        .filter(problem -> problem.severity() != Problem.Severity.NOTE)
        .map(Problem::toString)
        .toList();
  }

  private static List<String> run(Page page, String yaml, Path folder) throws IOException {
    String placed =
        MACHINE_FILE
            .matcher(yaml)
            .replaceAll(
                key -> {
                  Path own = folder.resolve(key.group(1));
                  Path file = Files.exists(own) ? own : page.file().resolveSibling(key.group(1));
                  return Matcher.quoteReplacement("machine: '" + file + "'");
                });
    List<String> failures = new ArrayList<>();
    for (Scenario each : Scenario.load(Files.writeString(folder.resolve("scenario.yml"), placed))) {
      try {
        each.run();
      } catch (AssertionError failure) {
        failures.add(failure.getMessage());
      }
    }
    return failures;
  }
}
