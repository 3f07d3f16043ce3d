package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.MachineFile;
import dev.hfsm.Problem;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.load.Keys;
import dev.hfsm.internal.load.Loader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks text as {@code hfsm check} does. */
final class Checked {
  static final Path GUARD = Path.of("../machines/guard.yaml");
  static final Path EVERY_KEY = Path.of("src/test/resources/every-key.yaml");
  static final Path PARTS = Path.of("src/test/resources/parts");
  static final Path VARIANT = PARTS.resolve("miner.yaml");

  private Checked() {}

  static List<Problem> problems(String yaml) {
    Problems problems = new Problems();
    Loader.check(yaml, "m.yaml", Loader.NO_GAME, problems);
    return problems.list();
  }

  static Problem onlyError(String yaml) {
    List<Problem> problems = problems(yaml);
    assertThat(problems)
        .extracting(Problem::severity)
        .as("%s", problems)
        .containsExactly(Problem.Severity.ERROR);
    return problems.get(0);
  }

  static ChartModel chart(String yaml) {
    return (ChartModel) MachineFile.parse(yaml, "m.yaml").chart();
  }

  static List<String> keys() {
    return Stream.of(
            Keys.MACHINE, Keys.STATE, Keys.TRANSITION, Keys.VARIABLE, Keys.IF, Keys.ANIMATION)
        .flatMap(List::stream)
        .toList();
  }
}
