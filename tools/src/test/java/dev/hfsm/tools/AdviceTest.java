package dev.hfsm.tools;

import static dev.hfsm.tools.Run.hfsm;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code check} says of machines that load, but likely do not do what was meant. */
class AdviceTest {
  private static final String BASE =
      """
      states:
        calm:
          transitions: {to: chase, when: seen()}
          states:
            idle: {transitions: {to: walk, when: after(1)}}
            walk: {transitions: {to: calm/idle, when: after(1)}}
        chase: {transitions: {to: idle, when: lost()}}
      """;

  @TempDir Path folder;

  private String check(String machine) throws IOException {
    Files.writeString(folder.resolve("base.yaml"), BASE);
    Files.writeString(folder.resolve("middle.yaml"), "{extends: base.yaml, states: {walk: }}");
    Run run = hfsm("check", Files.writeString(folder.resolve("m.yaml"), machine));
    assertThat(run.status()).as(run.out()).isZero();
    return run.out();
  }

  @Test
  void onlyItsHostTellsWhatInAPartIsUnreachable() throws IOException {
    Files.writeString(folder.resolve("part.yaml"), "states: {a: , linked: , lost: }");
    Files.writeString(
        folder.resolve("host.yaml"),
        "states: {s: {use: part.yaml, states: {a: {transitions: {to: linked, when: after(1)}}}}}");

    assertThat(hfsm("check", folder).out().lines())
        .filteredOn(line -> line.contains("unreachable"))
        .singleElement()
        .asString()
        .contains("/s/lost");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      {extends: base.yaml, states: {walk: {enter: hum()}}};     /walk: this state is unreachable: it is a new state, and not /calm/walk of; move 'walk' into the 'states' of /calm.
      {extends: middle.yaml};                                   not /calm/walk of; middle.yaml:1:31: warning
      {states: {s: {use: base.yaml, states: {walk: }}}};        not /s/calm/walk of; 'states' of /s/calm.
      {extends: base.yaml, states: {calm: {states: {chase: }}}}; not /chase of; 'states' of the machine.
      {extends: base.yaml, states: {idle: {enter: yawn()}}};    warning: /idle: this new state hides /calm/idle of; base.yaml:7 leads here instead
      {extends: base.yaml, states: {chace: {enter: yell()}}};   unreachable; Did you mean to change 'chase'?
      {extends: base.yaml, states: {sleep: }};                  unreachable; nothing in the machine leads to it
      {states: {a: {states: {b: }}, b: }};                      unreachable; nothing in the machine leads to it
      """)
  void aStateThatWasAddedInsteadOfChangedLeadsToTheOldOne(String machine, String what, String more)
      throws IOException {
    assertThat(check(machine)).contains(what, more);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      states: {calm: {states: {idle: {enter: yawn()}}}}
      states: {chase: {transitions: {to: walk, when: tired()}}, walk: {type: exit}}
      remove: chase, states: {chase: {type: exit}, calm: {states: {idle: {transitions: {to: chase, when: f()}}, chase: }}}
      """)
  void aNameThatIsRepeatedOnPurposeIsLeftAlone(String keys) throws IOException {
    assertThat(check("{extends: base.yaml, " + keys + "}")).doesNotContain("new state");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      type: sequence;                     finished();  b: {animation: wave};                                /job/b
      type: sequence;                     succeeded(); b: {};                                               /job/b
      type: fallback;                     failed();    b: {};                                               /job/b
      type: sequence, enter: f();         finished();  b: {states: {x: {update: f()}}};                     /job/b
      type: sequence;                     finished();  b: {type: sequence, states: {x: }}, c: {task: f()};  /job/b/x
      type: sequence;                     bored();     b: {}; -
      type: sequence;                     failed();    b: {}; -
      type: fallback;                     succeeded(); b: {}; -
      type: sequence, succeedWhen: f();   succeeded(); b: {}; -
      type: sequence, update: finish(job); finished(); b: {}; -
      type: sequence;                     finished();  b: {update: f()}; -
      type: sequence;                     finished();  b: {failWhen: f()}; -
      type: sequence;                     finished();  b: {type: exit}; -
      type: sequence;                     finished();  b: {transitions: {to: a, when: after(1)}}; -
      type: sequence;                     finished();  b: {states: {x: {update: goTo(out)}}}; -
      """)
  void aLastStepThatCannotEndIsNotedIfSomethingWaitsForIt(
      String keys, String when, String steps, String noted) throws IOException {
    String machine =
        "states: {job: {%s, transitions: {to: out, when: %s}, states: {a: {task: f()}, %s}}, out: {type: exit}}";
    assertThat(check(machine.formatted(keys, when, steps)).lines())
        .filteredOn(line -> line.contains("last step does not end"))
        .hasSize(noted.equals("-") ? 0 : 1)
        .allMatch(line -> line.contains("note: " + noted + ": ") && line.contains("'succeedWhen'"));
  }
}
