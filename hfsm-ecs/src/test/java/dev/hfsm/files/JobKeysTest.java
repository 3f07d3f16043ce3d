package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.Conditional;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.ValueType;
import dev.hfsm.internal.syntax.Printer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the checker makes of the keys of jobs. */
class JobKeysTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      sequence; failed() /job/a fail, succeeded() /job/a to /job/b, failed() /job/b fail, succeeded() /job/b succeed
      fallback; failed() /job/a to /job/b, succeeded() /job/a succeed, failed() /job/b fail, succeeded() /job/b succeed
      """)
  void eachStepGetsTwoTransitionsAfterItsOwn(String type, String implied) {
    ChartModel chart =
        Checked.chart(
            "states: {job: {type: "
                + type
                + ", states: {a: {transitions: {to: idle, when: f()}, states: {in: }}, b: }}, idle: }");
    Printer printer = new Printer(chart);
    assertThat(
            Stream.of(chart.transitions).map(each -> printer.print(each.spec.when()) + " " + each))
        .containsExactly(("f() /job/a to /idle, " + implied).split(", ", -1));
    assertThat(chart.state("a").transitions()).hasSize(1);
    assertThat(Stream.of(chart.transitions).skip(1).map(each -> each.scope.path()))
        .containsOnly("/job");
  }

  @Test
  void aListOfEventsIsOneTransitionForEach() {
    String machine =
        "{events: [a, b], states: {s: {transitions: [%s, {to: s, when: 'after(1, 2)'}]}}}";
    String one = "{to: s, event: %s, when: payload() > 1, do: f(), force: true}";
    assertThat(Checked.chart(String.format(machine, String.format(one, "[b, a]"))))
        .isEqualTo(
            Checked.chart(
                String.format(machine, String.format(one, "b") + ", " + String.format(one, "a"))));
  }

  @Test
  void anIfNestsAndSeesAllThatItsPlaceDoes() {
    String conditional =
        "{if: payload() > random(0, 1), then: [consume(), succeed()], else: {if: reached(s), then: fail()}}";
    ChartModel chart =
        Checked.chart(
            "{events: e, states: {s: {handle: {e: "
                + conditional.replace("payload() > random(0, 1)", "'payload() > random(0, 1)'")
                + "}}}}");
    StateNode state = chart.states[1];
    assertThat(new Printer(chart).print(state.spec.handlers().get(0).get(0), state))
        .isEqualTo(conditional);
  }

  @Test
  void ifsHaveALimitOfDepth() {
    String deep = "{if: true, then: ".repeat(101) + "f()" + "}".repeat(101);
    assertThat(Checked.onlyError("states: {s: {enter: " + deep + "}}").message())
        .contains("limit of 100 levels");
    assertThatThrownBy(
            () ->
                Stream.generate(() -> Conditional.of("true"))
                    .limit(101)
                    .reduce((inner, outer) -> outer.then(inner))
                    .orElseThrow())
        .hasMessageContaining("limit of 100 levels");
  }

  @Test
  void aBoolWeighsAsANumber() {
    ChartModel chart =
        Checked.chart("{select: best, variables: {b: bool}, states: {s: {weight: b}}}");
    assertThat(chart.states[1].spec.weight())
        .isEqualTo(new Expr.Convert(ValueType.FLOAT, new Expr.Read(ValueType.BOOL, 0)));
  }

  @Test
  void tagsAreEqualByNameAndListedOnce() {
    ChartModel chart = Checked.chart("{tags: alive, states: {s: {tags: [hot, alive, hot]}}}");
    assertThat(chart.tags()).containsExactly(new Tag("alive"), new Tag("hot"));
    assertThat(chart.state("s").tags()).containsExactly(chart.tag("hot"), new Tag("alive"));
    assertThatThrownBy(() -> chart.tag("hto")).hasMessageContaining("Did you mean 'hot'?");
  }
}
