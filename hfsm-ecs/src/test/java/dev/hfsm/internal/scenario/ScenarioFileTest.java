package dev.hfsm.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.Problem;
import dev.hfsm.Scenario;
import dev.hfsm.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioFileTest {
  private static final String MACHINE =
      """
      machine:
        events: spin
        variables: {n: int, x: float, mood: string, target: entity}
        handle: {spin: raise(spin)}
        states:
          a: {tags: [calm, idle], components: Slow, exit: wave(), transitions: {to: b, when: "inZone(red, n)"}}
          b: {}
      """;

  @TempDir Path folder;

  private List<Script> read(String text) throws IOException {
    return ScriptFiles.read(Files.writeString(folder.resolve("s.yaml"), text));
  }

  /** Returns the report of a scenario with these steps, or empty text if it passes. */
  private String play(String steps) throws IOException {
    String report =
        read("name: it\n" + MACHINE + "steps:\n" + steps).get(0).play(0, true).orElse("");
    return report.replace(folder.resolve("s.yaml").toString(), "s.yaml");
  }

  @Test
  void aFailureShowsExpectedBesideActual() throws IOException {
    assertThat(
            play(
                """
                - do: start()
                - do: [n = 2, goTo(b)]
                  active: [/a]
                  variables: {n: 3, mood: ''}
                  trace: [exit /a, enter /b]
                """))
        .isEqualTo(
            """
            FAILED it (s.yaml:11:3)
              step 2: n = 2, goTo(b)
                           expected    actual
              active     > /a          /b
              variables  > n: 3        n: 2
                           mood: ''    mood: ''
              trace        exit /a     exit /a
                         > (nothing)   do wave
                           enter /b    enter /b""");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {do: tik(1)}                     | 10:8  | Did you mean 'tick'?
          {do: tick}                       | 10:8  | Write tick(delta[, frames])
          {do: tick()}                     | 10:8  | cannot take 0 arguments
          {do: "tick(0,5)"}                | 10:9  | decimal
          {do: [tick(1, 2)]}               | 10:9  | in quotes
          {do: "tick(1, 0.5)"}             | 10:17 | int
          {do: start(c)}                   | 10:14 | 'c'
          {do: send(spun)}                 | 10:13 | Did you mean 'spin'?
          {do: broadcast(spin)}            | 10:8  | write send(event)
          {do: x = speed()}                | 10:8  | never calls it
          {do: "answer(after, 1)"}         | 10:16 | built-in
          {do: "answer(inZone, 'x')"}      | 10:24 | Give a bool or a number
          {activ: [/a]}                    | 10:4  | Did you mean 'active'?
          {active: [/c]}                   | 10:13 | '/c'
          {trace: }                        | 10:4  | Write [] to expect none
          {trace: [entr /a]}               | 10:12 | Did you mean 'enter'?
          {tags: [clam]}                   | 10:11 | Did you mean 'calm'?
          {components: }                   | 10:4  | Write [] to expect none
          {components: Slwo}               | 10:16 | Did you mean 'Slow'?
          {do: "setVariable(mod, 1)"}      | 10:21 | Did you mean 'mood'?
          {do: "setVariable(n, 1.5)"}      | 10:24 | int
          {variables: {mod: x}}            | 10:16 | Did you mean 'mood'?
          {variables: {n: 1.5}}            | 10:19 | not an int
          {variables: {target: 3}}         | 10:24 | Write none
          """)
  void aWrongStepIsAnErrorAtItsPlace(String step, String place, String remedy) throws IOException {
    assertThat(play("- " + step).lines().skip(1))
        .singleElement()
        .asString()
        .startsWith("s.yaml:" + place + ": error: ")
        .contains(remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {do: raise(spin)}                           | 'raise(spin)' failed
          {do: send(spin), active: /b}                | The entity has not started
          {do: start(), tags: idle}                   | > (nothing)   calm
          {do: goTo(b), components: Slow}             | components > Slow       (nothing)
          {do: failTask(find), active: [/a]}          | the machine has no task 'find'
          {do: tick(-1)}                              | 'tick(-1)' failed
          {do: "tick(1, -1)"}                         | -1 frames
          {do: step(1)}                               | 'step(1)' failed
          {do: interval(0)}                           | 'interval(0)' failed
          {do: [delete(), n = 1]}                     | has been deleted
          {do: delete(), variables: {n: 0}}           | has been deleted
          {do: x = 1.00001, variables: {x: 1}}        | x: 1.00001
          {do: x = 1, variables: {x: .inf}}           | x: Infinity
          {do: "answer(inZon, true)", active: [/a]}   | Did you mean 'inZone'?
          """)
  void aStepThatCannotRunFailsAndSaysWhy(String step, String cause) throws IOException {
    assertThat(play("- " + step)).startsWith("FAILED it (s.yaml:10:3)").contains(cause);
  }

  @Test
  void allErrorsComeAtOnceAndOtherScenariosStillRun() throws IOException {
    List<Script> scripts =
        read(
            """
            seed: 1.5
            physicsStep: 0
            machine: lost.yaml
            steps: [{od: x}]
            ---
            machine: {states: {a: {entr: x()}}}
            ---
            {machine: {states: {a: }}, steps: {do: start(), active: a}}
            """);
    assertThat(scripts.get(0).problems()).extracting(Problem::line).containsExactly(1, 2, 3, 4);
    assertThat(scripts.get(1).problems()).extracting(Problem::column).containsExactly(1, 24);
    assertThat(scripts)
        .extracting(each -> each.play(0, true).isEmpty())
        .containsExactly(false, false, true);
  }

  @Test
  void anAnswerForSomeArgumentsWinsAndSurvivesALoad() throws IOException {
    assertThat(
            play(
                """
                - do: ["answer(inZone, true)", "answer(inZone(red, 2.0), false)", n = 2, saveAndLoad(), tick(1)]
                  active: /a
                - {do: [n = n + 1, tick(1)], active: /b, variables: {target: none}}
                - {do: [x = 0.1 + 0.2 + 0.4, delete(), saveAndLoad(), tick(1)], active: [], trace: [exit /b, exit /]}
                """))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"7.0, 7", "-9223372036854775807, -9223372036854775807"})
  void aSeedIsReadExactly(String written, long seed) throws IOException {
    assertThat(read("seed: " + written).get(0).setup().seed()).isEqualTo(seed);
  }

  @Test
  void aVocabularyAboveAMachineHoldsItToTheGamesNames() throws IOException {
    new Vocabulary().action("wave", agent -> {}).write(folder);
    Path deep = Files.createDirectory(folder.resolve("deep"));
    Files.writeString(deep.resolve("wrong.yaml"), "states: {a: {enter: wvae()}}");
    Files.writeString(deep.resolve("variant.yaml"), "extends: wrong.yaml");
    Files.writeString(
        deep.resolve("s.yaml"),
        """
        {machine: variant.yaml, steps: {do: start()}}
        ---
        {machine: {states: {a: {enter: wave(1)}}}, steps: {do: start()}}
        ---
        {machine: {states: {a: {enter: wave()}}}, steps: {do: start(), trace: [enter /, enter /a, do wave]}}
        """);
    assertThat(ScriptFiles.read(folder))
        .extracting(each -> each.play(0, true).orElse(""))
        .satisfiesExactly(
            report -> assertThat(report).contains("wrong.yaml:1:21", "Did you mean 'wave'?"),
            report -> assertThat(report).contains("s.yaml:3:", "argument"),
            report -> assertThat(report).isEmpty());
  }

  @Test
  void aFolderPassesOverMachineFiles() throws IOException {
    Files.writeString(folder.resolve("door.yaml"), "states: {shut: }");
    Files.writeString(folder.resolve("notes.txt"), "[");
    Files.createDirectory(folder.resolve("deep"));
    Files.writeString(
        folder.resolve("deep/s.json"),
        "{\"machine\": \"../door.yaml\", \"steps\": {\"active\": \"/shut\"}}");
    List<Scenario> found = Scenario.load(folder);
    assertThat(found).extracting(Scenario::name).containsExactly("scenario 1 of s.json");
    assertThat(found.get(0).file()).isEqualTo(folder.resolve("deep/s.json"));
    assertThat(found.get(0).line()).isOne();
    assertThatThrownBy(found.get(0)::run)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("> /shut");
  }
}
