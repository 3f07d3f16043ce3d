package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.MachineFile;
import dev.hfsm.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The warnings and notes. Machines here leave every state by an {@code any} list, unless they test
 * that.
 */
class FlawTest {
  private static final List<String> WORDS =
      List.of(
          "unreachable",
          "shadowed",
          "never",
          "unused",
          "regions",
          "misspelt",
          "outrank",
          "dead end",
          "starve",
          "from outside",
          "stays here",
          "delay",
          "milliseconds");

  /** Gives each problem as its word and its state. */
  private static String flaws(String yaml) {
    return Checked.problems(yaml).stream()
        .map(
            problem ->
                WORDS.stream().filter(problem.message()::contains).collect(Collectors.joining("+"))
                    + (problem.severity() == Problem.Severity.ERROR ? problem.message() : "")
                    + " "
                    + problem.statePath())
        .collect(Collectors.joining(", "));
  }

  @Test
  void theGuardHasNone() throws IOException {
    assertThat(Checked.problems(Files.readString(Checked.GUARD))).isEmpty();
  }

  @Test
  void aMisspeltBuiltInIsNamedAtItsPlaceUnlessItIsBound() {
    String yaml = "states: {a: {transitions: {to: b, when: 1 < 2 and aftr()}}, b: {type: exit}}";
    assertThat(Checked.problems(yaml))
        .singleElement()
        .asString()
        .startsWith("m.yaml:1:51: warning: /a: 'aftr' looks like a misspelt built-in")
        .contains("Write 'after'");
    assertThat(MachineFile.parse(yaml, "m.yaml").condition("aftr", agent -> true).check())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "move",
        "top",
        "sent",
        "win",
        "fire",
        "stomp",
        "wail",
        "pull",
        "near",
        "rise",
        "arise",
        "praise",
        "raised",
        "alter",
        "excited",
        "sine",
        "getNormal",
        "pos",
        "mix",
        "step",
        "shop"
      })
  void anOrdinaryNameIsNotMisspelt(String name) {
    assertThat(
            flaws(
                "states: {a: {enter: NAME(), transitions: {to: b, when: NAME()}}, b: {type: exit}}"
                    .replace("NAME", name)))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      transitions: {to: b, when: in(b)};       WARNING; Write reached(b).
      enter: "send(go, 1.5)";                  NOTE;    write send(go, 0, 1.5).
      transitions: {to: b, when: after(1000)}; NOTE;    17 minutes. If milliseconds were meant, write 1.
      enter: [goTo(a), goTo(b)];               WARNING; refused
      """)
  void aHabitFromAnotherToolLeadsToTheRemedy(
      String keys, Problem.Severity severity, String remedy) {
    assertThat(
            Checked.problems(
                "{events: go, any: {to: b, event: go}, states: {a: {%s}, b: {type: exit}}}"
                    .formatted(keys)))
        .singleElement()
        .satisfies(
            problem -> assertThat(problem.severity()).isEqualTo(severity),
            problem -> assertThat(problem.message()).contains(remedy));
  }

  @Test
  void boundCodeThatHandlesAnEventMayReadItsPayload() {
    String yaml =
        "{events: go, states: {a: {enter: 'send(go, 5)', handle: {go: [hurt(), stop()]}}}}";
    assertThat(MachineFile.parse(yaml, "m.yaml").action("hurt", agent -> {}).check()).isEmpty();
  }

  @Test
  void aDeadEndIsANoteAndTheRestAreWarnings() {
    assertThat(Checked.problems("states: {a: , b: }"))
        .extracting(Problem::severity)
        .containsExactly(Problem.Severity.NOTE, Problem.Severity.WARNING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      when: true;               when: f();                 shadowed /a
      when: f();                when: f() and g();         shadowed /a
      when: f() or g();         when: g();                 shadowed /a
      when: after(1);           when: after(2);            shadowed /a
      when: x < 10;             when: 5 > x;               shadowed /a
      when: n > 1;              when: n >= 2;              shadowed /a
      when: s != 'a';           when: s == 'b';            shadowed /a
      event: go;                event: go, when: f();      shadowed /a
      when: f() and g();        when: f();                 ``
      when: after(2);           when: after(1);            ``
      when: x > 1;              when: x >= 1;              ``
      when: f(1);               when: f(2);                ``
      when: true;               event: go;                 ``
      when: f(), every: 1;      when: f();                 ``
      when: "after(1, 2)";      when: "after(1, 2)";       ``
      when: f();                when: false;               never /a
      when: f();                when: g() and not g();     never /a
      when: f();                when: x > 2 and x < 1;     never /a
      when: f();                when: n > 1 and n < 2;     never /a
      when: f();                when: x > 1 and x < 2;     ``
      when: f();                when: in(b);               never /a
      when: f();                when: g() or in(b);        never /a
      when: f();                when: after(1000);         milliseconds /a
      when: f();                when: "after(500, 1500)";  milliseconds /a
      when: f();                when: after(600);          ``
      when: f();                when: after(25 * 60);      ``
      when: f();                when: finished();          never /a
      when: f();                when: g(), reenter: true;  unused /a
      when: f();                when: g(), force: true;    unused /a
      when: f();                when: g(), history: deep;  unused /a
      when: f();                event: go, every: 1;       unused /a
      """)
  void twoTransitions(String first, String second, String expected) {
    assertThat(
            flaws(
                """
        events: go
        variables: {x: float, n: int, s: string}
        handle: {go: "use(x, n, s)"}
        states:
          a: {transitions: [{to: b, %s}, {to: c, %s}]}
          b: {type: exit}
          c: {type: exit}
        """
                    .formatted(first, second)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      a: , b: {states: {c: }, transitions: {to: a, when: false}};                  unreachable /b
      a: {enter: goTo(b)}, b: ;                                                    ``
      a: {labels: {default: pushQueued(b)}}, b: ;                                  ``
      a: {transitions: {to: d, when: f()}}, b: {states: {c: , d: }};               unreachable /b/c
      a: {select: random, states: {b: , c: , d: {weight: 0}}};                     unreachable /a/d
      a: {transitions: {to: c, when: f()}}, p: {type: parallel, states: {l: {states: {c: }}, r: {states: {d: }}}}; ``
      a: {transitions: {to: b, when: f()}}, b: {type: exit, states: {c: }};        unreachable /b/c
      a: {transitions: [{to: a, when: f()}, {to: a, when: not f()}, {to: a, when: g()}]}; shadowed /a
      a: {transitions: {to: a, when: f()}, states: {b: {transitions: {to: b, when: f()}}}}; shadowed /a/b
      a: {transitions: {to: a, when: after(1)}, states: {b: {transitions: {to: b, when: updates(1)}}}}; ``
      a: {any: {to: b, when: f()}, states: {b: {transitions: {to: c, when: f()}}, c: }};    ``
      a: {transitions: [{push: b, when: f()}, {to: b, when: f()}]}, b: ;           ``
      a: {leaveWhen: g(), transitions: [{to: b, when: f()}, {to: b, when: f(), force: true}]}, b: ; ``
      a: {blocks: b, transitions: [{to: b, when: f()}, {to: a, when: f()}]}, b: ;  never /a
      a: {transitions: {push: a, when: f()}};                                      never /a
      a: {any: {to: a, when: f()}};                                                never /a
      a: {transitions: {to: b, when: f()}}, b: {type: exit, transitions: {to: a, when: g()}}; never /b
      p: {type: parallel, states: {l: {transitions: {pop: true, when: f()}}, r: }}; never /p/l
      p: {type: parallel, states: {l: {transitions: {to: c, when: f()}, states: {b: , c: }}, r: }}; regions /p/l
      p: {type: parallel, states: {l: {any: {to: c, when: f()}, states: {b: , c: }}, r: }}; ``
      a: {variables: {x: float}};                                                  unused /a
      a: {variables: {x: float}, enter: x = 1};                                    ``
      a: {variables: {t: trigger}, enter: trigger(t)};                             unused /a
      a: {variables: {x: {type: float, hold: 1}}, enter: x = 1};                   unused /a
      a: {enter: goto(a)};                                                         misspelt /a
      a: {labels: {default: wiat(1)}};                                             misspelt /a
      a: {labels: {default: waitUntil(not finshed())}};                            misspelt /a
      a: {variables: {x: float}, update: x = 1 + paylod()};                        misspelt /a
      a: {transitions: {to: a, when: f(), do: restrat()}};                         misspelt /a
      a: {leaveWhen: afterr(1)};                                                   misspelt /a
      a: {behavior: Stop()};                                                       ``
      a: {enter: [goTo(b), goTo(a)]}, b: ;                                         never /a
      a: {transitions: {to: a, when: f(), do: [push(b), g(), stop()]}}, b: ;       never /a
      a: {enter: [setEntry(b), pushQueued(b), goTo(b)]}, b: ;                      ``
      a: {labels: {default: [push(b), goTo(b)]}}, b: ;                             ``
      a: {labels: {default: wait(250)}};                                           milliseconds /a
      a: {labels: {default: [f(), waitUntil(in(out))]}};                           never /a
      a: {leaveWhen: in(out)};                                                     never /a
      a: {enter: setNormal(out), leaveWhen: in(out)};                              ``
      a: {history: deep};                                                          unused /a
      a: {weight: 2};                                                              unused /a
      a: {select: best};                                                           unused /a
      a: {resetVariables: false};                                                  unused /a
      a: {resetNested: true};                                                      unused /a
      p: {type: parallel, initial: l, states: {l: , r: }};                         unused /p
      a: {transitions: {to: b, when: f()}}, b: {type: exit, update: g()};          unused /b
      """)
  void states(String states, String expected) {
    assertThat(
            flaws("{any: {to: out, when: leave()}, states: {" + states + " , out: {type: exit}}}"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      states: {a: {transitions: {to: b, when: f()}}, b: };                         dead end /b
      states: {a: {transitions: {to: a, when: f()}}};                              dead end /a
      any: {to: b, when: f()}, states: {a: , b: };                                 dead end /b
      states: {a: {transitions: {to: b, when: f()}, states: {c: }}, b: {type: exit}}; ``
      states: {a: {labels: {default: [wait(1), stop()]}}};                         ``
      states: {p: {type: parallel, states: {l: {states: {a: }}, r: {states: {b: {transitions: {to: c, when: f()}}}}}}, c: {type: exit}}; ``
      events: go, states: {a: {enter: stop()}};                                    unused /
      events: go, states: {a: {enter: stop(), behavior: listens}};                 ``
      events: go, states: {a: {enter: "send(go, 5)", transitions: {to: b, event: go}}, b: {type: exit}}; delay /a
      events: go, states: {a: {enter: "send(go, 0, 5)", transitions: {to: b, event: go}}, b: {type: exit}}; ``
      events: go, states: {a: {enter: "send(go, 0, 5000)", transitions: {to: b, event: go}}, b: {type: exit}}; milliseconds /a
      events: go, states: {a: {enter: "send(go, 5)", transitions: {to: b, event: go, when: payload() > 1}}, b: {type: exit}}; ``
      events: go, states: {a: {enter: "send(go, 5)", handle: {go: [hurt(payload()), stop()]}}}; ``
      any: [{to: b, when: f(), every: 1}, {to: c, when: g()}], states: {a: , b: , c: }; outrank /
      any: [{to: b, when: f()}, {to: c, when: g(), every: 1}], states: {a: , b: , c: }; ``
      any: [{to: b, when: f(), every: 1}, {to: c, when: g(), every: 1}], states: {a: , b: , c: }; ``
      any: [{to: b, when: f(), every: 1}, {to: c, when: not f()}], states: {a: , b: , c: }; ``
      events: [x, y], states: {a: {transitions: {to: b, event: [x, y], when: false}}, b: {type: exit}}; never /a
      events: [x, y], states: {a: {transitions: {to: b, event: [x, y], when: aftr(1)}}, b: {type: exit}}; misspelt /a
      events: [x, y], states: {a: {transitions: [{to: b, event: y}, {to: b, event: [x, y]}]}, b: {type: exit}}; shadowed /a
      type: sequence, states: {a: , b: };                                          ``
      events: go, handle: {go: consume()}, states: {a: {transitions: {to: b, event: go}}, b: {type: exit}}; never /a
      """)
  void machines(String machine, String expected) {
    assertThat(flaws("{" + machine + "}")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      sequence; a: {task: f()}, b: {succeedWhen: g()}, c: {enter: succeed()}, d: ;    ``
      sequence; a: , b: , c: ;                                                  unreachable /job/b
      sequence; a: {failWhen: f()}, b: ;                                        unreachable /job/b
      sequence; a: {update: f()}, b: {behavior: g}, c: ;                        ``
      sequence; a: {transitions: {to: b, when: f()}}, b: ;                      ``
      sequence; a: {enter: {if: f(), then: fail(), else: succeed()}}, b: ;      ``
      sequence; a: {states: {x: {transitions: {pop: true, when: f()}}}}, b: ;   ``
      sequence; a: {states: {x: {enter: finish(a)}}}, b: ;                      ``
      sequence; a: {states: {x: {enter: goTo(y)}, y: {type: exit, fails: true}}}, b: ; unreachable /job/b
      sequence; a: {type: parallel, states: {l: {task: f()}, r: }}, b: ;        unreachable /job/b
      sequence; a: {type: fallback, states: {x: {succeedWhen: f()}}}, b: ;      ``
      fallback; a: {type: parallel, states: {l: {task: f()}, r: }}, b: ;        ``
      fallback; a: {enter: succeed()}, b: ;                                     unreachable /job/b
      sequence; a: {task: f(), transitions: {to: a, when: after(1)}}, b: ;      starve /job/a
      fallback; a: {task: f(), transitions: {to: a, when: failed()}}, b: ;      starve /job/a
      sequence; a: {task: f(), transitions: {to: a, when: failed() and g()}}, b: ; ``
      sequence; a: {task: f(), transitions: {to: a, when: g() and not succeeded()}}, b: ; ``
      sequence; a: {task: f(), transitions: {to: a, event: go}}, b: ;           ``
      normal; a: {transitions: {to: a, when: succeeded()}};                     never /job/a
      normal; a: {task: f(), transitions: {to: a, when: succeeded() and failed()}}; never /job/a
      normal; a: {task: f(), transitions: {to: a, when: succeeded()}};          stays here /job/a
      normal; a: {task: f(), transitions: [{to: a, when: not failed()}, {to: a, when: succeeded()}]}; shadowed /job/a
      normal; a: {succeedWhen: f()};                                            unused /job/a
      normal; a: {failWhen: f(), update: {if: failed(), then: g()}};            ``
      normal; a: {any: {to: x, when: failed(), reenter: true}, states: {x: {failWhen: f()}}}; ``
      normal; a: {type: parallel, transitions: {to: a, when: failed()}, states: {l: {failWhen: f()}}}; ``
      normal; a: {transitions: {to: a, when: f(), do: fail()}};                 unused /job/a
      normal; a: {fails: true};                                                 unused /job/a
      normal; a: {enter: setExit(b), transitions: {to: b, when: f()}}, b: {fails: true}; ``
      normal; a: {transitions: {to: a, when: reached(x)}, states: {x: }};       never /job/a
      normal; a: {transitions: {to: a, when: reached(y)}, states: {x: {enter: goTo(y)}, y: {type: exit}}}; ``
      normal; a: {transitions: {to: b, when: reached(b)}}, b: {type: exit};     never /job/a
      sequence; a: {succeedWhen: in(y), states: {x: {enter: goTo(y)}, y: {type: exit}}}; never /job/a
      normal; a: {defer: go, states: {x: {transitions: {to: x, event: go}}}};   never /job/a/x
      normal; a: {defer: go, handle: {go: f()}};                                unused /job/a
      normal; a: {defer: go, transitions: {to: a, event: go, when: exited()}};  ``
      normal; a: {enter: {if: f(), then: goTo(b), else: goTo(c)}}, b: , c: ;    ``
      normal; a: {enter: [{if: f(), then: goTo(b)}, goTo(c)]}, b: , c: ;        ``
      normal; a: {enter: [goTo(c), {if: f(), then: goTo(b)}]}, b: , c: ;        never /job/a
      normal; a: {enter: {if: aftr(1), then: f()}};                             misspelt /job/a
      normal; a: {enter: {if: f(), then: suceed()}};                            misspelt /job/a
      sequence; a: {failWhen: after(5000)};                                     milliseconds /job/a
      normal; a: {variables: {x: float, y: int, z: bool}, task: f(x), enter: {if: z, then: g(y)}}; ``
      normal; a: {constants: {speed: 2}};                                       unused /job/a
      normal; a: {constants: {speed: 2, wait: 4 / speed}, leaveWhen: after(wait)}; ``
      normal; a: {constants: {flies: false}, transitions: {to: b, when: flies and f()}}, b: ; ``
      """)
  void jobsAndConstants(String type, String children, String expected) {
    assertThat(
            flaws(
                """
        events: go
        handle: {go: hear()}
        states:
          job: {type: %s, transitions: {to: out, when: leave()}, states: {%s }}
          out: {type: exit}
        """
                    .formatted(type, children)))
        .isEqualTo(expected);
  }

  @Test
  void aMisspeltConstantIsOfferedTheOneThatIsUsed() {
    assertThat(Checked.problems("{constants: {pace: 1, pase: 3}, states: {a: {update: f(pace)}}}"))
        .anyMatch(problem -> problem.message().contains("Did you mean 'pace'?"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      task: f(), transitions: {to: b, when: finished()};  WARNING; write succeeded() or failed()
      transitions: {to: b, when: reached(a)};             WARNING; Give it 'type: exit', or write in(a).
      transitions: {to: b, when: failed()};               NOTE;    add a task, 'failWhen' or fail()
      """)
  void waitingForAnOutcomeInVainLeadsToTheRemedy(
      String keys, Problem.Severity severity, String remedy) {
    assertThat(Checked.problems("states: {a: {%s}, b: {type: exit}}".formatted(keys)))
        .singleElement()
        .satisfies(
            problem -> assertThat(problem.severity()).isEqualTo(severity),
            problem -> assertThat(problem.message()).contains(remedy));
  }
}
