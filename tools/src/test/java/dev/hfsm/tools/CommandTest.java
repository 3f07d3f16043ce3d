package dev.hfsm.tools;

import static dev.hfsm.tools.Run.hfsm;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandTest {
  private static final String PASSING =
      "{machine: {states: {a: }}, steps: {do: start(), active: /a}}";
  private static final String FAILING = "{machine: {states: {a: }}, steps: {active: /a}}";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "tset x",
        "test",
        "test --among -1 x",
        "test --among many x",
        "check",
        "check --nope x",
        "diagram",
        "diagram a b",
        "diagram --format png x"
      })
  void wrongUsageExitsWithTwoAndNoStackTrace(String line) {
    Run run = hfsm(line.isEmpty() ? new Object[0] : line.split(" ", -1));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err())
        .containsAnyOf("Usage:", "Did you mean")
        .doesNotContain("\tat ", "Exception");
  }

  @ParameterizedTest
  @ValueSource(strings = {"test", "check", "diagram"})
  void aMissingFileExitsWithOneAndIsNamed(String command) {
    Run run = hfsm(command, folder.resolve("lost.yaml"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out() + run.err()).contains("lost.yaml: error: ").doesNotContain("\tat ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"test", "check", "diagram"})
  void eachCommandHasHelp(String command) {
    Run run = hfsm(command, "--help");
    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("Usage: hfsm " + command);
  }

  @Test
  void testEndsWithTheCounts() throws IOException {
    Path good = file("a good one.yaml", PASSING + "\n---\n" + PASSING);
    assertThat(hfsm("test", "--among", 20, "--no-sleep", good).lines())
        .containsExactly("2 passed, 0 failed");
    assertThat(hfsm("test", good).status()).isZero();

    file("bad.yml", FAILING);
    Run run = hfsm("test", folder);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.lines()).endsWith("2 passed, 1 failed");
    assertThat(run.out()).contains("bad.yml:1:");
  }

  @Test
  void findingNoScenarioIsAnError() {
    Run run = hfsm("test", folder);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("there is no scenario here");
  }

  @Test
  void theGuardIsClean() {
    Run run = hfsm("check", "--strict", "../machines/guard.yaml");
    assertThat(run.status()).isZero();
    assertThat(run.out()).doesNotContain("warning", "note", "error");
  }

  @Test
  void checkReportsEveryErrorOfEveryFile() throws IOException {
    Path first =
        file("first.yaml", "states:\n  a:\n    entr: x()\n    transitions: {to: b, when: true}\n");
    Path second = file("second.yaml", "");
    Run run = hfsm("check", first, second);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith(first + ":3:5: error: ").contains("'enter'"),
            line -> assertThat(line).startsWith(first + ":4:23: error: "),
            line -> assertThat(line).startsWith(second + ":1:1: error: "));
  }

  @Test
  void checkTakesFoldersAndPassesOverScenarios() throws IOException {
    Files.createDirectory(folder.resolve("deep"));
    Path machine = file("deep/m.yaml", "states: {a: {enter: stop()}}");
    Path scenarios = file("m.test.yaml", PASSING + "\n---\n" + FAILING);
    file("notes.txt", "[");
    for (Run run : new Run[] {hfsm("check", folder), hfsm("check", scenarios, machine)}) {
      assertThat(run.lines()).containsExactly(machine + ": ok");
      assertThat(run.status()).isZero();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"states: {a: [", "stats: {a: }", "{machine: door, states: {a: }}"})
  void checkDoesNotTakeABrokenMachineForAScenario(String text) throws IOException {
    Path broken = file("m.yaml", text);
    Run run = hfsm("check", folder);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).startsWith(broken + ":1:");
  }

  @Test
  void findingNoMachineIsAnError() throws IOException {
    for (Path path : new Path[] {folder, file("m.test.yaml", PASSING)}) {
      Run run = hfsm("check", path);
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.out()).startsWith(path + ": error: there is no machine to check here.");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          states: {x: {use: host.yaml}};  host.yaml
          extends: part.yaml;             part.yaml
          states: {x: {use: lost.yaml}};  lost.yaml
          states: {x: {use: /etc/a.yaml}}; absolute
          states: {x: {use: .}};          folder
          states: {x: {entr: f()}};       'enter'
          states: {x: [;                  part.yaml:1:
          """)
  void everyCommandNamesThePlaceOfAnErrorInAPart(String part, String cause) throws IOException {
    file("part.yaml", part);
    Path host = file("host.yaml", "states: {a: {use: part.yaml}}");
    Path scenario = file("s.yaml", "{machine: {extends: host.yaml}, steps: {do: start()}}");
    for (Run run : List.of(hfsm("check", host), hfsm("diagram", host), hfsm("test", scenario))) {
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.out() + run.err())
          .contains(folder.resolve("part.yaml") + ":1:", "host.yaml", cause)
          .doesNotContain("\tat ");
    }
  }

  @Test
  void aPartThatIsNoMachineByItselfIsCheckedWhereItIsUsed() throws IOException {
    Path leaf = file("leaf.yaml", "{task: find(), failWhen: after(3)}");
    file("both.yaml", "{type: parallel, states: {l: , r: }}");
    Path host =
        file(
            "host.yaml",
            "states: {a: {use: leaf.yaml, transitions: {to: b, when: failed()}}, b: {use: both.yaml}}");
    file("s.yaml", PASSING);
    assertThat(hfsm("check", folder).lines()).containsExactly(host + ": ok");
    assertThat(hfsm("test", folder).lines()).containsExactly("1 passed, 0 failed");
    assertThat(hfsm("check", leaf).status()).isEqualTo(1);
    file("leaf.yaml", "{task: find(), failWhen: after()}");
    assertThat(hfsm("check", folder).lines()).singleElement().asString().startsWith(leaf + ":1:");
  }

  @Test
  void whatABaseDeclaresIsUnusedOnlyIfItsVariantDoesNotUseIt() throws IOException {
    Path base =
        file("base.yaml", "{constants: {near: 1, far: 9}, variables: {x: float}, states: {a: }}");
    file(
        "variant.yaml",
        "{extends: base.yaml, states: {a: {transitions: {to: a, when: x < near}}}}");
    assertThat(hfsm("check", folder).lines())
        .filteredOn(line -> line.contains("unused"))
        .singleElement()
        .asString()
        .contains(base + ":1:", "'far'");
  }

  @Test
  void checkHoldsAFolderToItsVocabulary() throws IOException {
    Path machine = file("m.yaml", "states: {a: {enter: [wvae(), stop()]}}");
    assertThat(hfsm("check", folder).status()).isZero();
    new Vocabulary().action("wave", agent -> {}).write(folder);
    Run run = hfsm("check", folder);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.lines())
        .singleElement()
        .asString()
        .startsWith(machine + ":1:22: error: ")
        .contains("Did you mean 'wave'?");
  }

  @Test
  void warningsFailOnlyWhenStrict() throws IOException {
    Path file = file("m.yaml", "states: {a: , b: }");
    assertThat(hfsm("check", file).status()).isZero();
    Run strict = hfsm("check", "--strict", file);
    assertThat(strict.status()).isEqualTo(1);
    assertThat(strict.out()).contains("warning: /b: ", "unreachable");
  }

  @Test
  void notesNeverFail() throws IOException {
    Run run =
        hfsm(
            "check",
            "--strict",
            file("m.yaml", "states: {a: {transitions: {to: b, when: go()}}, b: }"));
    assertThat(run.status()).isZero();
    assertThat(run.out()).contains("note: /b: ", "dead end");
  }
}
