package dev.hfsm.internal.scenario;

import dev.hfsm.FileOpener;
import dev.hfsm.Problem;
import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Keys;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.load.VocabularyFile;
import dev.hfsm.internal.yaml.Node;
import dev.hfsm.internal.yaml.Yaml;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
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

  /**
   * Reads the scenarios of a file whose text, like that of its machines, an opener gives.
   *
   * @param onDisk where the search for vocabulary files starts
   */
  public static List<Script> read(String name, FileOpener opener, Path onDisk) {
    Problems problems = new Problems();
    String text = Loader.text(name, opener, problems);
    List<Node> documents = text == null ? List.of() : Yaml.parse(text, name, problems);
    return scripts(documents, Paths.get(name), new Shelf(name, opener, onDisk), problems);
  }

  /**
   * Returns the YAML and JSON files in a folder and below it, or else the path itself; never a
   * vocabulary file.
   */
  public static List<Path> find(Path path, Problems problems) {
    if (!Files.isDirectory(path)) {
      return VocabularyFile.isOne(path) && Files.exists(path) ? List.of() : List.of(path);
    }
    try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> FILE_NAME.matcher(String.valueOf(file.getFileName())).matches())
          .filter(file -> !Files.isDirectory(file) && !VocabularyFile.isOne(file))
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
    List<Node> documents = peek(file);
    return documents.stream().anyMatch(ScriptFiles::isScenario)
        && documents.stream().noneMatch(ScriptFiles::hasStates);
  }

  /** Returns whether a file could stand for a state, but not for a whole machine. */
  public static boolean holdsFragment(Path file) {
    return peek(file).stream()
        .anyMatch(
            document ->
                !hasStates(document)
                    || (document.get("type") instanceof Node.Scalar type
                        && type.value().equals("parallel")));
  }

  private static List<Node> peek(Path file) {
    // A pipe can be read only once.
    return Files.isRegularFile(file) ? Yaml.read(file, new Problems()) : List.of();
  }

  private static List<Script> readFile(Path file) {
    Problems problems = new Problems();
    return scripts(Yaml.read(file, problems), file, new Shelf(file), problems);
  }

  private static List<Script> scripts(
      List<Node> documents, Path file, Shelf shelf, Problems problems) {
    if (documents.isEmpty()) {
      return problems.hasErrors() ? unreadable(file, problems) : List.of();
    }
    if (documents.size() == 1 && isMachine(documents.get(0))) {
      return List.of();
    }
    List<Problem> yamlErrors = problems.list();
    List<Script> scripts = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      int from = i == 0 ? 0 : documents.get(i).place().line();
      int to = i + 1 < documents.size() ? documents.get(i + 1).place().line() : Integer.MAX_VALUE;
      List<Problem> within =
          yamlErrors.stream().filter(each -> each.line() >= from && each.line() < to).toList();
      String name = "scenario " + (i + 1) + " of " + file.getFileName();
      scripts.add(
          new ScriptReader(new Script.Source(documents.get(i), name, within, shelf)).read());
    }
    return scripts;
  }

  private static boolean isMachine(Node document) {
    return !isScenario(document)
        && keys(document).stream()
            .anyMatch(key -> !key.equals("name") && Keys.MACHINE.contains(key));
  }

  /** A variant or a host may get all its states from another file. */
  private static boolean hasStates(Node document) {
    return Stream.of("states", "extends", "use").anyMatch(keys(document)::contains);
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
            "reading",
            Place.of(path.toString()),
            null,
            Setup.DEFAULT,
            List.of(),
            problems.list(),
            null));
  }
}
