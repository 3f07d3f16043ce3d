package dev.hfsm.editor.internal.edit;

import static dev.hfsm.editor.internal.HttpProblem.required;

import dev.hfsm.Problem;
import dev.hfsm.editor.internal.edit.GameWords.GameWord;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.lint.Lint;
import dev.hfsm.internal.scenario.Script;
import dev.hfsm.internal.syntax.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Does for the page what {@code hfsm check} and {@code hfsm test} do, on its unsaved texts too. */
final class Checks {
  private final Folder folder;
  private final Map<String, Verdict> verdicts = new ConcurrentHashMap<>();

  /**
   * Files to check or to run.
   *
   * @param scenarios those of them that hold scenarios
   * @param open the one whose vocabulary is wanted
   */
  record Request(
      @Nullable List<String> files,
      @Nullable List<String> scenarios,
      @Nullable String open,
      @Nullable Map<String, String> drafts) {}

  record Finding(
      String severity,
      String file,
      int line,
      int column,
      List<String> keys,
      String statePath,
      String message,
      boolean dependsOnHosts) {}

  record Findings(Map<String, List<Finding>> problems, List<GameWord> vocabulary) {}

  record Result(String file, String name, int line, @Nullable String failure) {}

  /** What was found in a file, which holds as long as all that was read for it stays the same. */
  private record Verdict(
      Map<String, String> versions, List<GameWord> words, List<Finding> findings) {}

  Checks(Folder folder) {
    this.folder = folder;
  }

  Findings check(Request request) throws IOException {
    Map<String, List<Finding>> problems = new HashMap<>();
    for (String path : required(request.files(), "files")) {
      Drafts drafts = new Drafts(folder, request.drafts());
      List<GameWord> words = words(path);
      Verdict verdict = verdicts.get(path);
      if (verdict == null || !verdict.words().equals(words) || !drafts.has(verdict.versions())) {
        List<Finding> findings =
            findings(drafts, path, required(request.scenarios(), "scenarios").contains(path));
        verdict = new Verdict(drafts.opened(), words, findings);
        verdicts.put(path, verdict);
      }
      problems.put(path, verdict.findings());
    }
    return new Findings(problems, request.open() == null ? List.of() : words(request.open()));
  }

  List<Result> test(Request request) throws IOException {
    List<Result> results = new ArrayList<>();
    for (String path : required(request.files(), "files")) {
      for (Script script : new Drafts(folder, request.drafts()).scenarios(path)) {
        results.add(
            new Result(
                path, script.name(), script.place().line(), script.play(0, true).orElse(null)));
      }
    }
    return results;
  }

  private List<GameWord> words(String path) throws IOException {
    return GameWords.near(folder.file(path).path);
  }

  private static List<Finding> findings(Drafts drafts, String path, boolean holdsScenarios)
      throws IOException {
    List<Problem> found;
    if (holdsScenarios) {
      found =
          drafts.scenarios(path).stream()
              .flatMap(script -> script.problems().stream())
              .distinct()
              .toList();
    } else {
      Problems problems = new Problems();
      drafts.machine(path, problems);
      found = problems.list();
    }
    return found.stream()
        .sorted(Comparator.comparing(Problem::severity))
        .map(
            each ->
                new Finding(
                    Words.of(each.severity()),
                    each.file(),
                    each.line(),
                    each.column(),
                    each.keys(),
                    each.statePath(),
                    each.message(),
                    Lint.dependsOnHosts(each)))
        .toList();
  }
}
