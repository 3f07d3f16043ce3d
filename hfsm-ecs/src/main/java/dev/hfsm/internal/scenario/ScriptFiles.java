package dev.hfsm.internal.scenario;

import dev.hfsm.Problem;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Yaml;
import dev.hfsm.runtime.internal.BoundMachine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds and reads scenario files. What cannot be read becomes a script that fails. */
public final class ScriptFiles {
  private static final Pattern FILE_NAME = Pattern.compile("(?is)[^.].*\\.(ya?ml|json)");

  private ScriptFiles() {}

  /**
   * Reads a file, or the YAML and JSON files in a folder and below it, of which machine files are
   * passed over. Finding no scenario is an error.
   */
  public static List<Script> read(Path path) {
    Problems problems = new Problems();
    List<Script> scripts =
        find(path, problems).stream().flatMap(file -> readFile(file).stream()).toList();
    if (problems.hasErrors()) {
      return unreadable(path, problems);
    }
    return scripts.isEmpty()
        ? unreadable(
            path,
            "there is no scenario here. Give a .yaml, .yml or .json file with 'machine' and 'steps', or a folder of them.")
        : scripts;
  }

  /** Returns the YAML and JSON files in a folder and below it, or else the path itself. */
  public static List<Path> find(Path path, Problems problems) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> FILE_NAME.matcher(String.valueOf(file.getFileName())).matches())
          .filter(file -> !Files.isDirectory(file))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      problems.error(
          Place.of(path.toString()),
          "the folder cannot be read: " + e.getMessage() + ". Check its permissions and links.");
      return List.of();
    }
  }

  /** Returns whether a file plainly holds scenarios, and no machine of its own. */
  public static boolean holdsScenarios(Path file) {
    // A pipe can be read only once.
    List<Node> documents = Files.isRegularFile(file) ? Yaml.read(file, new Problems()) : List.of();
    return documents.stream().anyMatch(ScriptFiles::isScenario)
        && documents.stream().noneMatch(document -> keys(document).contains("states"));
  }

  private static List<Script> readFile(Path file) {
    Problems problems = new Problems();
    List<Node> documents = Yaml.read(file, problems);
    if (documents.isEmpty()) {
      return problems.hasErrors() ? unreadable(file, problems) : List.of();
    }
    if (documents.size() == 1 && isMachine(documents.get(0))) {
      return List.of();
    }
    List<Problem> yamlErrors = problems.list();
    Map<Path, BoundMachine> loaded = new HashMap<>();
    List<Script> scripts = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      int from = i == 0 ? 0 : documents.get(i).place().line();
      int to = i + 1 < documents.size() ? documents.get(i + 1).place().line() : Integer.MAX_VALUE;
      List<Problem> within =
          yamlErrors.stream().filter(each -> each.line() >= from && each.line() < to).toList();
      scripts.add(
          new ScriptReader(file, loaded, within)
              .read(documents.get(i), "scenario " + (i + 1) + " of " + file.getFileName()));
    }
    return scripts;
  }

  private static boolean isMachine(Node document) {
    return keys(document).contains("states") && !isScenario(document);
  }

  private static boolean isScenario(Node document) {
    List<String> keys = keys(document);
    return keys.contains("machine") || keys.contains("steps");
  }

  private static List<String> keys(Node document) {
    return document instanceof Node.Mapping mapping
        ? mapping.entries().stream().map(entry -> entry.key().value()).toList()
        : List.of();
  }

  private static List<Script> unreadable(Path path, String message) {
    Problems problems = new Problems();
    problems.error(Place.of(path.toString()), message);
    return unreadable(path, problems);
  }

  private static List<Script> unreadable(Path path, Problems problems) {
    return List.of(
        new Script(
            "reading", Place.of(path.toString()), null, Setup.DEFAULT, List.of(), problems.list()));
  }
}
