package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineException;
import dev.hfsm.MachineFile;
import dev.hfsm.Problem;
import dev.hfsm.runtime.Parameter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadFileTest {
  @Test
  void allErrorsComeAtOnceWithTheirPlaces() {
    MachineBuilder builder =
        MachineFile.parse(
                """
        variables: {health: float}
        states:
          alive:
            enetr: health = 100
            update: mvoe(1)
            transitions:
              - {to: daed, when: helth <= 0 and "a" == mood}
          dead: {}
        """,
                "guard.yaml")
            .action("move", agent -> {}, Parameter.FLOAT);
    MachineException refusal = catchThrowableOfType(MachineException.class, builder::build);
    assertThat(refusal.getMessage())
        .isEqualTo(
            """
        Machine 'guard' has 5 errors:
        guard.yaml:4:5: error: /alive: 'enetr' is not a key of a state. Did you mean 'enter'?
        guard.yaml:5:13: error: /alive: 'mvoe' is not bound. Did you mean 'move'? Bind it with the builder's action method.
        guard.yaml:7:14: error: /alive: there is no state 'daed'. Did you mean 'dead'?
        guard.yaml:7:26: error: /alive: there is no variable 'helth' here. Did you mean 'health'?
        guard.yaml:7:48: error: /alive: there is no variable 'mood' here. Declare it under 'variables', or put text in quotes. If it is the game's code, call it: 'mood()'.""");
    assertThat(refusal.problems().get(3).keys())
        .containsExactly("states", "alive", "transitions", "0", "when");
  }

  @Test
  void anErrorInAnAnchorIsReportedForTheUseThatHasIt() {
    Problem problem =
        Checked.onlyError(
            """
        states:
          left:
            variables: {ammo: int}
            states: &gun
              fire: {enter: "ammo = 1"}
          right:
            states: *gun
        """);
    assertThat(problem.toString())
        .startsWith(
            "m.yaml:5:22: error: /right/fire: there is no variable 'ammo' here. That of /left");
    assertThat(problem.keys()).containsExactly("states", "right", "states", "fire", "enter");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      `# nothing`;                                          the file is empty
      name: m;                                              no states
      just text;                                            must be a map
      {format: 3, novelty: 1};                              upgrade
      {format: 0, states: {a: }};                           no format 0
      states: [a, b];                                       not a list. Write it like {idle: {}, run: {}}
      states: {a: {transitions: [a]}};                      Write it like {to: run, when:
      states: {a: {transitions: ["to:a"]}};                 a space after the colon
      states: {a: {transitions: {to: a, on: hit}}};         Write 'event: hit'
      states: {a: {transitions: {to: a, after: 2}}};        Write 'when: after(2)'
      states: {a: {transitions: {to: a, when: f(), every: 2s}}};      without a unit: write 2.
      states: {a: {states: {b: }, transitions: {to: a.b, when: f()}}}; Paths use '/': write 'a/b'
      states: {a: {transitions: {to: ../a, when: f()}}};    hold no '.' or '..'
      {events: {hit: float}, handle: {hit: f()}, states: {a: }};      payloads are not declared
      {events: [hit: float], states: {a: }};                a list of names
      states: {a: }\\n---\\nstates: {b: };                  second document
      states: {a: [};                                      `not valid YAML`
      States: {a: };                                        letter case
      states:\\n\\ta: {};                                   tab
      states: {a: , a: };                                   duplicate key 'a'
      states: {é: , e\u0301: };                                   duplicate key
      states: {a: *b};                                      has no anchor
      states: &s {a: {states: *s}};                         has no anchor
      states: {a: &a {}, b: {<<: *a}};                      merge key
      states: {a b: };                                      holds a space
      states: {a: {type: Parallel}};                        Did you mean 'parallel'?
      states: {a: {resetNested: yes}};                      Write true or false
      states: {a: {enter: [f(1, 2)]}};                      Put 'f(1, 2)' in quotes
      states: {a: {enter: f(x, y, z), exit: g()}};          Put 'f(x, y, z)' in quotes
      states: {a: {comment: slow, then fast}};              cuts text at a comma
      states: {a: {transitions: {to: a, when: !f() }}};     drop the negation
      states: {a: {transitions: {to: a, when: !f()}}};      drop the negation
      states:\\n a:\\n  leaveWhen: ! f();                   drop the negation
      states:\\n a:\\n  leaveWhen: !f() && g();             drop the negation
      states: {a: {transitions: {to: “a”, when: true}}};    curly quotes
      states: {a: {transitions: {to: a}}};                  neither 'when' nor 'event'
      states: {a: {transitions: {when: true}}};             exactly one of
      states: {a: {transitions: {to: a, pop: true, when: true}}};     exactly one of
      states: {a: {transitions: {too: a, when: true}}};     Did you mean 'to'?
      states: {a: {transitions: {to: /, when: true}}};      root cannot be entered
      states: {a: {transitions: {to: a, event: go}}};       Declare it
      states: {a: {transitions: {push: a, when: true, clear: true}}}; only with 'to'
      states: {a: {transitions: {to: a, when: true, carry: true}}};   exactly one after
      states: {a: {transitions: {to: a, when: true, every: -1}}};     0 or more
      states: {a: {transitions: {to: a, when: true, label: x}}};      no label
      states: {a: {enter: wait(1)}};                        step of a label
      states: {a: {type: exit}};                            entry state cannot be an exit state
      states: {a: {type: choice}};                          when: true
      states: {p: {type: parallel, states: {a: {type: exit}}}};       a region
      states: {a: {blocks: c}, b: {states: {c: }}};         names siblings
      states: {a: {animation: {speed: -1}}};                backwards
      {initial: b, states: {a: }};                          no child
      {events: [e, e], states: {a: }};                      duplicate event
      {variables: {x: flaot}, states: {a: {enter: x = 1}}}; Did you mean 'float'?
      {variables: {x: 5}, states: {a: }};                   a type is expected
      {variables: {x: {default: 1}}, states: {a: }};        has no type
      {variables: {not: bool}, states: {a: }};              Choose another name
      {variables: {x: {type: int, default: 1.5}}, states: {a: }};     not an int
      {variables: {x: {type: float, default: 0,5}}, states: {a: }};   decimal comma
      {variables: {x: {type: float, default: '0,5'}}, states: {a: }}; decimal comma
      {variables: {x: {type: entity, default: 3}}, states: {a: }};    always starts as none
      {variables: {x: int}, states: {a: {variables: {x: int}}}};      hides that of /
      {variables: {t: trigger}, states: {a: {leaveWhen: t}}};         only in a transition's
      {select: best, states: {a: {variables: {w: int}, weight: w}}};  no variable 'w'
      """)
  void oneMistakeIsOneErrorWithItsCause(String yaml, String message) {
    Problem problem = Checked.onlyError(yaml.replace("\\n", "\n").replace("\\t", "\t"));
    assertThat(problem.message()).contains(message);
    assertThat(problem.line()).isPositive();
    assertThat(problem.column()).isPositive();
  }

  @Test
  void argumentsThatTheBindingLacksOfferTheirParameters() {
    MachineBuilder builder =
        MachineFile.parse(
                "states: {a: {enter: walk(0.5), update: 'walk(far, true)', exit: say()}}", "m.yaml")
            .action("walk", agent -> {})
            .action("say", agent -> {}, Parameter.STRING);
    assertThatThrownBy(builder::build)
        .hasMessageContaining("Write walk(), or bind it with Parameter.FLOAT.")
        .hasMessageContaining("Write walk(), or bind it with Parameter.STRING, Parameter.BOOL.")
        .hasMessageContaining("Write say(string), or bind it without a Parameter.");
  }

  @Test
  void leftoversOfCopyingAreNamed() {
    assertThat(Checked.onlyError("```yaml\nstates: {a: }\n```").message()).contains("Markdown");
    assertThat(Checked.onlyError("// guard\n{\n\"states\": {}}").message())
        .contains("Start comments with '#'");
    assertThat(Checked.onlyError("name:\u00a0m\nstates: {a: }").message())
        .contains("no-break space");
  }

  @Test
  void aMissingFileOrAFolderIsRefused(@TempDir Path folder) {
    assertThatThrownBy(() -> MachineFile.load(folder.resolve("no.yaml")))
        .isInstanceOf(MachineException.class)
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> MachineFile.load(folder))
        .isInstanceOf(MachineException.class)
        .hasMessageContaining("a folder");
  }
}
