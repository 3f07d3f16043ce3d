package dev.hfsm;

import dev.hfsm.internal.definition.Place;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.lint.Lint;
import dev.hfsm.internal.load.Loader;
import dev.hfsm.internal.scenario.ScriptFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code hfsm check} finds in one machine file, as a test. It needs no particular test
 * framework, and is immutable. With JUnit:
 *
 * <pre>{@code
 * MachineCheck.load(Path.of("machines")).stream().map(each -> dynamicTest(each.name(), each::run))
 * }</pre>
 */
public final class MachineCheck {
  private final Path file;
  private final List<Problem> problems;

  private MachineCheck(Path file, Problems problems) {
    this(file, problems.list());
  }

  private MachineCheck(Path file, List<Problem> problems) {
    this.file = file;
    this.problems = problems;
  }

  /**
   * Checks machine files, and those in folders and below them. Scenario files are passed over. The
   * list is never empty: finding no machine gives a check that fails and says why.
   */
  public static List<MachineCheck> load(Path fileOrFolder, Path... more) {
    List<Path> paths = Stream.concat(Stream.of(fileOrFolder), Stream.of(more)).toList();
    List<MachineCheck> checks = paths.stream().flatMap(MachineCheck::checkAll).toList();
    return checks.isEmpty()
        ? paths.stream().map(MachineCheck::nothingIn).toList()
        : leavingPartsToTheirHosts(checks);
  }

  /**
   * A part has been checked inside the machines that use or extend it. Only they can tell what in
   * it is unused or unreachable, and if it is no machine by itself, what is wrong.
   */
  private static List<MachineCheck> leavingPartsToTheirHosts(List<MachineCheck> checks) {
    Set<MachineCheck> fragments =
        checks.stream()
            .filter(check -> !check.passes(false) && ScriptFiles.holdsFragment(check.file))
            .collect(Collectors.toSet());
    if (checks.stream().allMatch(check -> check.passes(true))) {
      return checks;
    }
    Set<Path> parts =
        checks.stream()
            .filter(check -> !fragments.contains(check) && Files.isRegularFile(check.file))
            .flatMap(check -> partsOf(check.file))
            .collect(Collectors.toSet());
    return checks.stream()
        .filter(check -> !fragments.contains(check) || !parts.contains(absolute(check.file)))
        .map(check -> parts.contains(absolute(check.file)) ? check.asPart() : check)
        .toList();
  }

  private static Stream<Path> partsOf(Path file) {
    return Optional.ofNullable(Loader.recipe(file, new Problems())).stream()
        .flatMap(recipe -> recipe.paths().stream())
        .map(MachineCheck::absolute)
        .filter(path -> !path.equals(absolute(file)));
  }

  private MachineCheck asPart() {
    return new MachineCheck(
        file, problems.stream().filter(each -> !Lint.dependsOnHosts(each)).toList());
  }

  private static Path absolute(Path file) {
    return file.toAbsolutePath().normalize();
  }

  private static Stream<MachineCheck> checkAll(Path path) {
    Problems search = new Problems();
    List<Path> files = ScriptFiles.find(path, search);
    return search.hasErrors()
        ? Stream.of(new MachineCheck(path, search))
        : files.stream().filter(file -> !ScriptFiles.holdsScenarios(file)).map(MachineCheck::check);
  }

  private static MachineCheck check(Path file) {
    Problems problems = new Problems();
    Loader.check(file, Loader.NO_GAME, problems);
    return new MachineCheck(file, problems);
  }

  private static MachineCheck nothingIn(Path path) {
    Problems problems = new Problems();
    problems.error(
        Place.of(path.toString()),
        "there is no machine to check here. Give a .yaml, .yml or .json file with 'states', or a folder of them; scenarios are run by 'hfsm test'.");
    return new MachineCheck(path, problems);
  }

  /** Returns the file's path as text, to name a test. */
  public String name() {
    return file.toString();
  }

  /** Returns the file, or the folder that could not be read or holds no machine. */
  public Path file() {
    return file;
  }

  /** Returns every error, or if there is none, the warnings and notes. */
  public List<Problem> problems() {
    return problems;
  }

  /** Returns whether there is no error and, if strict, no warning either. Notes never fail. */
  public boolean passes(boolean strict) {
    return problems.stream()
        .map(Problem::severity)
        .noneMatch(
            each -> each == Problem.Severity.ERROR || (strict && each == Problem.Severity.WARNING));
  }

  /**
   * Fails on errors.
   *
   * @throws AssertionError with all problems, one on each line
   */
  public void run() {
    require(passes(false));
  }

  /**
   * Fails on warnings too.
   *
   * @throws AssertionError as {@link #run} does
   */
  public void runStrict() {
    require(passes(true));
  }

  private void require(boolean passes) {
    if (!passes) {
      throw new AssertionError(
          problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    }
  }

  @Override
  public String toString() {
    return name();
  }
}
