package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hfsm.MachineFile;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.internal.check.Constants;
import dev.hfsm.internal.check.Snippets;
import dev.hfsm.internal.definition.Problems;
import dev.hfsm.internal.definition.Text;
import dev.hfsm.internal.load.Recipe;
import dev.hfsm.internal.syntax.Printer;
import dev.hfsm.runtime.Machine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  private static final String MACHINE =
      """
      events: go
      variables: {x: float, n: int, b: bool, s: string, e: entity, o: object, t: trigger, 2nd: int}
      states:
        far: {states: {twin: {}, my-state: {}, 1: {}, not: {}}}
        near: {states: {twin: {}}}
        a:
      """;

  private static String when(String text) {
    return MACHINE + "    transitions:\n      - to: a\n        when: |-\n          " + text;
  }

  private static String step(String text) {
    return MACHINE + "    labels:\n      default: |-\n        " + text;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      b or t and not b;              b or t and not b
      (b or t) and b;                (b or t) and b
      !b && t || b;                  not b and t or b
      not x > 1;                     not (x > 1)
      x - (n - 1) * -2 >= x - n - 1; x - (n - 1) * -2 >= x - n - 1
      x - (x - 1) < -(x + 1);        x - (x - 1) < -(x + 1)
      x < 1e3 and x > .5 and x != 0.5f; x < 1000 and x > 0.5 and x != 0.5
      b == True;                     b == true
      n > -2147483648;               n > -2147483648
      2nd > 1;                       2nd > 1
      s == "it's" or s != 'a';       s == "it's" or s != 'a'
      none == e or o != none;        none == e or o != none
      in(/far/twin) or in(near/twin); in(/far/twin) or in(/near/twin)
      in(my-state) or in(1) or in(not) or in("far"); in(my-state) or in(1) or in(not) or in(far)
      after(x * 2) and after(1, 2);  after(x * 2) and after(1, 2)
      updates(n) or physicsUpdates(2); updates(n) or physicsUpdates(2)
      finished() or exited() or animationFinished(); finished() or exited() or animationFinished()
      since(far) > min(x, abs(n));   since(far) > min(x, abs(n))
      inZone(alert, x * 2, s);       inZone('alert', x * 2, s)
      grounded() == b and speed() > 1; grounded() == b and speed() > 1
      """)
  void conditionsAreRead(String text, String printed) {
    ChartModel chart = Checked.chart(when(text));
    assertThat(new Printer(chart).print(chart.transitions[0].spec.when())).isEqualTo(printed);
    assertThat(Checked.chart(when(printed))).isEqualTo(chart);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      n = int(x / 2) % 3
      e = none
      x = random(1, n)
      trigger(t)
      send(go)
      send(go, 0, 2)
      raise(go, n)
      cancel(go)
      goTo(a, default)
      pushQueued(far)
      pop()
      end(a)
      exitState()
      finish(/)
      stop()
      restart()
      setOnlyExit(near)
      label(default)
      wait(0.5)
      waitUntil(b and after(1))
      """)
  void stepsPrintAsWritten(String text) {
    ChartModel chart = Checked.chart(step(text));
    StateNode state = (StateNode) chart.state("a");
    assertThat(new Printer(chart).print(state.spec.labels().get(0).steps().get(0), state))
        .isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      1 + 2 * 3;        7
      7 / 2;            3.5
      -7 % 3;           -1
      7 % 0;            0
      7.5 % 2;          1.5
      10 - 3 - 2;       5
      2147483647 + 1;   -2147483648
      int(-2.9);        -2
      max(1, 2);        2
      min(1, 2.5);      1.0
      -abs(-3);         -3
      1 < 2 == true;    true
      not 1 > 2;        true
      true or true and false; true
      'a' != 'b';       true
      """)
  void arithmeticIsJavasButForDivision(String text, String value) {
    Problems problems = new Problems();
    Machine machine = MachineFile.parse(MACHINE, "m.yaml").build();
    Expr expr =
        new Snippets(Recipe.of(machine).define(problems), null)
            .expression(Text.java(text), null, problems);
    assertThat(Constants.fold(expr).value()).hasToString(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      x = 1;            To compare, write '=='
      x < 0,5;          decimal comma
      after(0,5);       Write after(0.5), or after(0, 5)
      after(2s);        without a unit: write 2.
      after(0.5s);      without a unit: write 0.5.
      after(250ms);     without a unit: write 0.25.
      in(far.twin);     Paths of states use '/'
      s == “calm”;      curly quotes
      s == 'calm;       no closing quote
      s == calm;        put text in quotes
      (b or t;          never closed
      b);               Remove it
      b and;            the text ends
      b AND t;          letter case
      b & t;            Write 'and'
      x ≤ 1;            Write '<='
      x;                a bool is expected here, not a float
      1 < x < 2;        Join two comparisons with 'and'
      s < 1;            a number is expected
      s == 1;           a string cannot be compared with an int
      o == o;           only with 'none'
      go;               That is an event
      finished;         write 'finished()'
      n > 2147483648;   does not fit an int
      x > 1e39;         too large for a float
      updates(1.5);     int(...)
      in(twin);         may mean /far/twin, /near/twin
      in(nera);         Did you mean 'near'?
      finished(a);      Write finished()
      random(0, 1) < 1; replays would differ
      payload() > 0;    only in a handler
      stop();           gives no value
      f(o);             an object cannot be an argument
      """)
  void aWrongConditionGetsItsCause(String text, String message) {
    assertThat(Checked.onlyError(when(text)).message()).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      n = x;            int(...)
      n = n / 2;        int(...)
      n += 1;           n = n + 1
      n -= 1;           n = n - 1
      n++;              no '++'. Spell it out, as in 'n = n + 1'
      ++n;              no '++'
      n--;              no '--'. Spell it out, as in 'n = n - 1'
      n == 1;           to assign, write '='
      move;             write 'move()'
      b = t;            only in a transition's 'when'
      t = true;         trigger(t)
      trigger(b);       has the type bool
      o = none;         game's code
      send(og);         Did you mean 'go'?
      goTo(/);          root cannot be entered
      goTo(far, run);   no label in /far
      consume();        only in a handler
      wait(0,5);        decimal comma
      after(1);         does nothing
      waitUntil(random(0, 1) > 0); replays would differ
      waitUntil(after(1, 2));      wait(random(min, max))
      """)
  void aWrongStepGetsItsCause(String text, String message) {
    assertThat(Checked.onlyError(step(text)).message()).contains(message);
  }
}
