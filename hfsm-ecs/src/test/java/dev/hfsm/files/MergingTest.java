package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineBuilder;
import dev.hfsm.chart.State;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.StateSpec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A merged machine is the same as one that was written out. */
class MergingTest {
  private static final String FIGHT =
      "{initial: b, states: {a: {blocks: b, transitions: [{to: b, when: f()}, {to: x, when: g()}, {to: y, when: h()}]}, b: {enter: old(), states: {x: , y: }}, c: }}";

  private final Folder folder = new Folder();

  /** Leaves out what tells the files apart: their names, and the keys of the game's code. */
  private static List<Object> content(ChartModel chart) {
    String states =
        chart.spec.states().stream()
            .map(StateSpec::toString)
            .map(each -> each.replaceAll("machines=\\[.*?]|/[\\w/]*:", ""))
            .toList()
            .toString();
    return List.of(
        chart.process(), chart.priority(), chart.events(), chart.spec.variables(), states);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      states: {a: , b: };                      states: {c: , d: {before: a}, e: {before: a}};   states: {d: , e: , a: , b: , c: }
      states: {a: , b: };                      states: {b: {before: a}};                        states: {b: , a: }
      states: {a: {states: {x: }}};            states: {a: {states: {y: }}};                    states: {a: {states: {x: , y: }}}
      states: {a: {enter: f(), exit: g()}};    states: {a: {enter: h()}};                       states: {a: {enter: [f(), h()], exit: g()}}
      events: e, handle: {e: f()}, states: {a: };   events: [d, e], handle: {e: g(), d: h()};   events: [e, d], handle: {e: [f(), g()], d: h()}, states: {a: }
      labels: {x: f(), y: g()}, states: {a: }; labels: {x: h()};                                labels: {x: h(), y: g()}, states: {a: }
      events: [d, e], behavior: b, tags: s, components: A, defer: d, states: {a: };   behavior: c, tags: [t, s], components: B, defer: e;   events: [d, e], behavior: [b, c], tags: [s, t], components: [A, B], defer: [d, e], states: {a: }
      states: {a: {blocks: b}, b: , c: };      states: {a: {blocks: c}};                        states: {a: {blocks: [b, c]}, b: , c: }
      variables: {v: {type: int, default: 1, comment: c}}, states: {a: };   variables: {v: {default: 2}, w: bool};   variables: {v: {type: int, default: 2, comment: c}, w: bool}, states: {a: }
      variables: {v: {type: int, default: 1}}, states: {a: };   variables: {v: int};            variables: {v: {type: int, default: 1}}, states: {a: }
      any: {to: a, when: f()}, states: {a: };  any: [{to: a, when: g(), first: true}, {to: a, when: h()}, {to: a, when: i(), first: true}];   any: [{to: a, when: g()}, {to: a, when: i()}, {to: a, when: f()}, {to: a, when: h()}], states: {a: }
      states: {a: , null: };                   remove: null, states: {a: {remove: ~}};          states: {a: }
      process: frame, priority: inner-first, states: {a: };   process: manual;                  process: manual, priority: inner-first, states: {a: }
      states: {a: {task: f(), leaveWhen: g(), animation: {name: n, speed: 2}}};   states: {a: {task: ~, leaveWhen: h(), animation: m}};   states: {a: {leaveWhen: h(), animation: m}}
      states: {p: {states: {a: , b: }}, q: {transitions: {to: b, when: f()}}};   states: {p: {remove: b}};   states: {p: {states: {a: }}, q: }
      """)
  void aVariant(String base, String variant, String whole) {
    folder.with("base.yaml", "{" + base + "}");
    assertThat(content(folder.chart("{extends: base.yaml, " + variant + "}")))
        .isEqualTo(content(folder.chart("{" + whole + "}")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      tags: s, enter: f(), states: {x: };      tags: t, enter: g(), states: {w: {before: x}};   states: {a: {tags: [s, t], enter: [f(), g()], states: {w: , x: }}, x: }
      states: {x: {transitions: {to: /y, when: f()}}, y: };   transitions: {to: /x, when: g(), first: true};   states: {a: {transitions: {to: /x, when: g()}, states: {x: {transitions: {to: y, when: f()}}, y: }}, x: }
      states: {x: {transitions: {to: y, when: f()}}, y: };    remove: y;                        states: {a: {states: {x: }}, x: }
      type: sequence, onResume: restart, states: {x: };       type: fallback;                   states: {a: {type: fallback, onResume: restart, states: {x: }}, x: }
      events: e, process: manual, states: {x: {defer: e}};    history: deep;                    events: e, states: {a: {history: deep, states: {x: {defer: e}}}, x: }
      forceResetVariables: false, variables: {v: int}, states: {x: };   variables: {v: {default: 2}};   states: {a: {resetVariables: false, variables: {v: {type: int, default: 2}}, states: {x: }}, x: }
      """)
  void aUsedFile(String part, String keys, String whole) {
    folder.with("part.yaml", "{" + part + "}");
    assertThat(content(folder.chart("states: {a: {use: part.yaml, " + keys + "}, x: }")))
        .isEqualTo(content(folder.chart("{" + whole + "}")));
  }

  @Test
  void aRemovedStateTakesAlongWhatNamesIt() {
    folder.with("base.yaml", FIGHT);
    assertThat(content(folder.chart("{extends: base.yaml, remove: b}")))
        .isEqualTo(content(folder.chart("states: {a: , c: }")));
  }

  @Test
  void aReplacedStateKeepsItsPlaceAndWhatLeadsToItsTargets() {
    folder.with("base.yaml", FIGHT);
    List<Object> whole =
        content(
            folder.chart(
                "{initial: b, states: {a: {blocks: b, transitions: [{to: b, when: f()}, {to: y, when: h()}]}, b: {states: {y: }}, c: {states: {x: }}}}"));
    assertThat(
            content(
                folder.chart(
                    "{extends: base.yaml, remove: b, states: {b: {states: {y: }}, c: {states: {x: }}}}")))
        .isEqualTo(whole);

    MachineBuilder builder = folder.load(FIGHT);
    builder.replace("b").state("y");
    builder.state("c").state("x");
    assertThat(content((ChartModel) builder.chart())).isEqualTo(whole);
  }

  @Test
  void aVariantSwapsAUsedFileAndKeepsTheBasesOwnKeys() {
    folder
        .with("walk.yaml", "{enter: walk(), states: {step: }}")
        .with("fly.yaml", "{enter: fly(), states: {flap: }}")
        .with("trip.yaml", "states: {out: {use: walk.yaml, enter: wave()}}")
        .with("base.yaml", "states: {a: {use: trip.yaml}, b: {enter: rest()}}");
    assertThat(
            content(
                folder.chart(
                    "{extends: base.yaml, states: {a: {states: {out: {use: fly.yaml}}}, b: {use: walk.yaml}}}")))
        .isEqualTo(
            content(
                folder.chart(
                    "states: {a: {states: {out: {enter: [fly(), wave()], states: {flap: }}}}, b: {enter: [walk(), rest()], states: {step: }}}")));
  }

  @Test
  void theRootCanUseAFileThatExtendsAnother() {
    folder
        .with("base.yaml", "{name: ground, states: {a: }}")
        .with("middle.yaml", "{extends: base.yaml, states: {b: }}");
    ChartModel chart = folder.chart("{use: middle.yaml, remove: a, states: {c: }}");
    assertThat(chart.name()).isEqualTo("m");
    assertThat(chart.states()).extracting(State::path).containsExactly("/", "/b", "/c");
    assertThat(chart.root.spec.machines()).containsExactlyInAnyOrder("middle", "ground");
  }

  @Test
  void aFieldVariableThatAUsedFileRepeatsIsTheHosts() {
    String hp = "variables: {hp: {type: float, from: Health.hp}}";
    folder.with("part.yaml", "{" + hp + ", states: {x: {leaveWhen: hp > 1}}}");
    assertThat(content(folder.chart("{" + hp + ", states: {a: {use: part.yaml}}}")))
        .isEqualTo(
            content(folder.chart("{" + hp + ", states: {a: {states: {x: {leaveWhen: hp > 1}}}}}")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      {extends: base.yaml, remove: aa};                               no child to remove named 'aa'. Did you mean 'a'?
      {extends: base.yaml, remove: x};                                'x' is not a child of this state, but of /a. Move 'remove' there
      {extends: base.yaml, states: {a/x: }};                          goes into the 'states' of its parent
      {extends: base.yaml, states: {b: {before: z}}};                 no sibling for 'before' named 'z'
      {extends: base.yaml, states: {b: {before: b}}};                 before itself
      {extends: base.yaml, variables: {hp: int}};                     has the type float in base.yaml, and the type must stay
      {extends: base.yaml, states: {b: {remove: x}}};                 nothing is merged
      {extends: base.yaml, states: {b: {any: {to: a, when: true, first: true}}}};    nothing is merged
      {extends: base.yaml, remove: a, states: {a: {remove: x}}};      nothing is merged
      {extends: base.yaml, remove: a, states: {b: {transitions: {to: a, when: true}}}};  no state 'a'
      {extends: [base.yaml, base.yaml]};                              Give a single value
      {variables: {hp: float}, states: {s: {use: base.yaml}}};        hides that of /
      {variables: {hp: {type: float, from: B.hp}}, states: {s: {use: base.yaml}}};   the same 'type', 'from' and 'default'
      {variables: {hp: {type: float, from: A.hp, default: 1}}, states: {s: {use: base.yaml}}};   the same 'type', 'from' and 'default'
      {variables: {hp: {type: float, from: A.hp}}, states: {s: {variables: {hp: {type: float, from: A.hp}}}}};   remove this one
      """)
  void mistakesAreNamed(String yaml, String message) {
    folder.with(
        "base.yaml", "{variables: {hp: {type: float, from: A.hp}}, states: {a: {states: {x: }}}}");
    assertThatThrownBy(() -> folder.chart(yaml)).hasMessageContainingAll("has an error", message);
  }
}
