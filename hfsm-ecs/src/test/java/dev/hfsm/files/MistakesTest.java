package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineFile;
import dev.hfsm.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes with constants, jobs and fields, and habits from other tools. */
class MistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      {constants: {a: 1}, states: {s: {enter: a = 2}}};                       is a constant, which never changes
      {constants: {a: b + 1, b: 1}, states: {s: }};                           only the constants before its own
      {constants: {a: b, b: 1}, states: {s: }};                               only the constants before its own
      {constants: {a: 1}, states: {s: {constants: {a: 2}}}};                  hides that of /
      {constants: {a: 1}, variables: {a: int}, states: {s: }};                has the name of a variable
      {constants: {a: 1}, states: {s: {variables: {a: int}}}};                hides the constant of /
      {variables: {v: int}, states: {s: {constants: {a: v}}}};                is a variable, and this value is fixed
      {constants: {a: f()}, states: {s: }};                                   cannot call 'f'
      {constants: {a: 'random(1, 2)'}, states: {s: }};                        cannot call 'random'
      {constants: {a: none}, states: {s: }};                                  a number, a bool or text
      {constants: {a: }, states: {s: }};                                      needs one value
      {constants: {a: {type: float}}, states: {s: }};                         needs one value
      {constants: {a: big bang}, states: {s: }};                              needs quotes inside
      {constants: {a: 2s}, states: {s: }};                                    without a unit
      {constants: {a: '0,5'}, states: {s: }};                                 decimal comma
      {constants: {and: 1}, states: {s: }};                                   Choose another name
      {constants: {speed: 1}, states: {s: {leaveWhen: sped > 1}}};            Did you mean 'speed'?
      {constants: {full: 1}, variables: {v: {type: int, default: ful}}, states: {s: }};   Did you mean 'full'?
      {constants: {full: 1.5}, variables: {v: {type: int, default: full}}, states: {s: }}; an int is expected
      {variables: {v: {type: bool, default: yes}}, states: {s: }};            Write true or false
      {constants: {t: -1}, states: {s: {transitions: {to: s, when: true, every: t}}}};    0 or more
      states: {s: {type: sequence}};                                          needs children
      states: {s: {onResume: restart}};                                       this one has none
      states: {s: {onResume: f()}};                                           Use one of: continue, restart
      states: {s: , e: {type: exit, task: f()}};                              cannot wait for a task
      states: {s: {task: [f(), g()]}};                                        at most one task
      states: {s: {task: 1 + 1}};                                             this is not a task
      states: {p: {type: parallel, states: {r: {fails: true}}}};              a region cannot be one
      states: {s: {succeedWhen: not failed()}};                               cannot stand in them
      states: {s: {failWhen: 'random(0, 1) > 0'}};                            random() cannot stand
      states: {s: {failWhen: payload() > 0}};                                 only in a handler
      {variables: {t: trigger}, states: {s: {succeedWhen: t}}};               only in a transition's
      states: {s: {leaveWhen: reached(/)}};                                   is in no FSM
      states: {s: {enter: succeeded()}};                                      gives a value and does nothing
      states: {s: {defer: order}};                                            no event 'order'
      states: {s: {tags: a b}};                                               holds a space
      states: {s: {components: 'A, B'}};                                      several go in a list
      states: {s: {enter: {if: true}}};                                       needs a condition and 'then'
      states: {s: {enter: {if: true, do: f()}}};                              Write 'then: f()'
      states: {s: {enter: {if: 1, then: f()}}};                               a bool is expected
      states: {s: {labels: {default: {if: true, then: wait(1)}}}};            cannot hold 'wait'
      states: {s: {labels: {default: {if: true, then: {if: true, then: pop()}}}}};        cannot hold 'pop'
      states: {s: {labels: {default: {if: true, then: [], else: pushQueued(s)}}}};        cannot hold 'pushQueued'
      {events: e, states: {s: {transitions: {to: s, event: [e, e]}}}};        duplicate event
      {events: [e, f], states: {s: {transitions: {to: t, event: [e, f]}}}};   no state 't'
      states: {s: {transitions: {to: s, event: []}}};                         list of events is empty
      {variables: {v: {type: string, from: A.b}}, states: {s: }};             a bool, an int or a float
      {variables: {v: {type: int, from: A.b}}, states: {s: {enter: v = 1}}};  its only copy
      {variables: {v: {type: int, from: f()}}, states: {s: }};                like Health.hp
      {remove: s, states: {s: }};                                             nothing is merged
      states: {s: , t: {before: s}};                                          nothing is merged
      states: {s: {transitions: {to: s, when: true, first: true}}};           nothing is merged
      states: {s: {extends: a.yaml}};                                         Write 'use: a.yaml'
      states: {s: {use: a.yaml}};                                             give MachineFile a FileOpener
      {history: deep, states: {s: }};                                         put it beside 'use'
      """)
  void oneMistakeIsOneErrorWithItsCause(String yaml, String message) {
    Problem problem = Checked.onlyError(yaml);
    assertThat(problem.message()).contains(message);
    assertThat(problem.line()).isPositive();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      states: {s: {after: 2}};                                                when: after(2)
      states: {s: {delay: 2}};                                                when: after(2)
      states: {s: {transitions: {to: s, when: selectable}}};                  'selectable()'
      states: {s: {transitions: {to: s, guard: selectable}}};                 'selectable()'
      {variables: {friend: entity}, states: {s: {enter: friend = null}}};     'none'
      {events: e, states: {s: {transitions: {event: e, do: f()}}}};           use 'handle', with 'if'
      {type: parallel, states: {s: , t: }};                                   a state around the regions
      states: {s: , t: {type: final}};                                        'type: exit'
      states: {s: , t: {type: history}};                                      a key of the parent
      states: {s: {transitions: {to: s, cond: x > 1}}};                       Write 'when: x > 1'
      states: {s: {transitions: {to: s, delay: 2}}};                          Write 'when: after(2)'
      states: {s: {on: {hit: s}}};                                            transitions: {to: ..., event: ...}
      {on: {hit: s}, states: {s: }};                                          any: {to: ..., event: ...}
      states: {s: {always: s}};                                               transitions: {to: ..., when: ...}
      states: {s: {onDone: s}};                                               {to: s, when: finished()}
      states: {s: {invoke: {src: f}}};                                        'task: name()'
      {context: {n: 0}, states: {s: }};                                       variables:
      states: {s: {transitions: {to: s, event: done.state.x}}};               finished()
      states: {s: {transitions: {to: [s, t], when: true}}, t: };              raise(...) an event, and take it with an 'any' in each region
      {events: e, handle: {"*": f()}, states: {s: }};                         no wildcard
      states: {idle: {transitions: {to: "#game.idle", when: true}}};          Write 'idle'
      states: {idle: {transitions: {to: "#idle", when: true}}};               Write 'idle'
      """)
  void habitsOfOtherToolsLeadToOurWay(String yaml, String remedy) {
    assertThat(Checked.onlyError(yaml).message()).contains(remedy);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      enter: changeState(s);           goTo(state)
      leaveWhen: timeInState() > 1;    after(seconds)
      enter: broadcast(e);             Hfsm.broadcast
      components: Burning;             components(Health.class)
      task: findPath;                  the builder's task method
      """)
  void anUnboundNameLeadsToItsRemedy(String key, String remedy) {
    assertThatThrownBy(MachineFile.parse("states: {s: {" + key + "}}", "m.yaml")::build)
        .hasMessageContainingAll("is not bound", remedy);
  }
}
