package dev.hfsm.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineFile;
import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Lookups;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.internal.syntax.Printer;
import dev.hfsm.runtime.Machine;
import dev.hfsm.runtime.Parameter;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Constants, within a file and between files. */
class ConstantsTest {
  private final Folder folder =
      new Folder()
          .with(
              "walk.yaml",
              "{constants: {speed: 1, seconds: 4 / speed}, states: {go: {enter: 'f(speed, far)'}}}")
          .with(
              "base.yaml",
              "{constants: {range: 2, reach: range * 2, sound: clang}, states: {s: }}");

  private static String entering(ChartModel chart, String state) {
    StateNode node = (StateNode) chart.state(state);
    Printer printer = new Printer(chart);
    return node.spec.hooks().get(Hook.ENTER).stream()
        .map(each -> printer.print(each, node))
        .collect(Collectors.joining(" "));
  }

  @Test
  void aConstantIsTheSameAsItsLiteral() {
    String states =
        "variables: {v: {type: float, default: %1$s}, t: {type: trigger, hold: %1$s}, b: {type: bool, default: %2$s}}, "
            + "states: {s: {enter: 'f(%1$s, %3$s)', transitions: {to: s, when: after(%1$s) and %2$s, every: %1$s}}}";
    ChartModel named =
        Checked.chart(
            "{constants: {n: 3, x: 'max(int(2.9), abs(-n)) / 2', yes: n > 2, word: clang}, "
                + String.format(states, "x", "yes", "word")
                + "}");
    ChartModel literal = Checked.chart("{" + String.format(states, "1.5", "true", "clang") + "}");
    assertThat(named.spec.variables()).isEqualTo(literal.spec.variables());
    assertThat(named.states[1].spec).isEqualTo(literal.states[1].spec);
  }

  @Test
  void batchCodeTakesConstants() {
    Machine machine =
        MachineFile.parse("{constants: {pace: 2}, states: {s: {update: move(pace * 2)}}}", "m.yaml")
            .batchAction("move", batch -> {}, Parameter.FLOAT)
            .build();
    assertThat(machine.intConstant("pace")).isEqualTo(2);
  }

  @Test
  void javaReadsThemByNameOrPath() {
    ChartModel chart =
        folder.chart(
            "{constants: {speed: 2, bold: true, cry: \"'to arms'\"}, states: {a: {use: walk.yaml}, b: {use: walk.yaml, constants: {speed: 8}}}}");
    assertThat(chart.floatConstant("speed")).isEqualTo(2);
    assertThat(chart.floatConstant("b/seconds")).isEqualTo(0.5f);
    assertThat(chart.boolConstant("bold")).isTrue();
    assertThat(chart.stringConstant("cry")).isEqualTo("to arms");
    assertThat(new Lookups(chart).constant("speed", (StateNode) chart.state("b/go")).intValue())
        .isEqualTo(8);
    assertThatThrownBy(() -> chart.floatConstant("seconds")).hasMessageContaining("'/a/seconds'");
    assertThatThrownBy(() -> chart.intConstant("a/seconds")).hasMessageContaining("floatConstant");
    assertThatThrownBy(() -> chart.boolConstant("blod"))
        .hasMessageContaining("Did you mean 'bold'?");
  }

  @Test
  void aUsedFileSeesOnlyItsOwnAndItsHostSeesBoth() {
    ChartModel chart =
        folder.chart(
            """
            constants: {speed: 2, far: 9}
            states:
              a:
                use: walk.yaml
                constants: {speed: speed * 4, twice: speed * 2}
                enter: g(speed, seconds, twice, far)
                states: {go: {enter: h(speed)}}
            """);
    assertThat(entering(chart, "a")).isEqualTo("g(8, 0.5, 16, 9)");
    assertThat(entering(chart, "go")).isEqualTo("f(8, 'far') h(8)");
  }

  @Test
  void aValueForAUsedFileSeesOnlyTheHosts() {
    ChartModel chart =
        folder.chart(
            "{constants: {speed: 2}, states: {a: {use: walk.yaml, constants: {speed: 5, seconds: speed}}}}");
    assertThat(chart.floatConstant("seconds")).isEqualTo(2);
  }

  @Test
  void aValueIsPassedDownThroughTwoFiles() {
    folder.with(
        "trip.yaml",
        "{constants: {speed: 1}, states: {out: {use: walk.yaml, constants: {speed: speed * 2}}}}");
    ChartModel chart =
        folder.chart(
            "{constants: {speed: 4}, states: {a: {use: trip.yaml, constants: {speed: speed}}}}");
    assertThat(chart.floatConstant("out/seconds")).isEqualTo(0.5f);
  }

  @Test
  void thoseWorkedOutFromAReplacedOneFollow() {
    ChartModel chart =
        folder.chart("{extends: base.yaml, constants: {unit: 1.25, range: unit * 2, sound: thud}}");
    assertThat(chart.root.spec.constants().keySet())
        .containsExactly("range", "reach", "sound", "unit");
    assertThat(chart.floatConstant("reach")).isEqualTo(5);
    assertThat(chart.stringConstant("sound")).isEqualTo("thud");
  }

  @Test
  void aVariantOfAVariantReplacesWhatThatOneAdded() {
    folder.with("scaled.yaml", "{extends: base.yaml, constants: {unit: 1, range: unit * 2}}");
    assertThat(folder.chart("{extends: scaled.yaml, constants: {unit: 3}}").intConstant("reach"))
        .isEqualTo(12);
  }

  @Test
  void aLongRowOfNewOnesNeedsNoDeepStack() {
    String row =
        IntStream.range(1, 10_000)
            .mapToObj(i -> "c" + i + ": c" + (i - 1) + " + 1, ")
            .collect(Collectors.joining());
    assertThat(
            folder
                .chart("{extends: base.yaml, constants: {c0: 0, " + row + "range: c9999}}")
                .intConstant("reach"))
        .isEqualTo(19_998);
  }

  @Test
  void aSubtreeKeepsTheValuesOfItsVariant() {
    Machine part = folder.load("{extends: base.yaml, constants: {unit: 3, range: unit}}").build();
    MachineBuilder host = new MachineBuilder("host").constant("unit", 5);
    host.state("a").subtree(part);
    host.state("b").subtree(part).constant("unit", "unit");
    Machine machine = host.build();
    assertThat(machine.intConstant("a/reach")).isEqualTo(6);
    assertThat(machine.intConstant("b/reach")).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      {extends: base.yaml, constants: {range: true}};                  is a number, and must stay so, but this value is a bool
      {extends: base.yaml, constants: {sound: 3}};                     is text, and must stay so
      {extends: base.yaml, constants: {range: reach}};                 itself worked out from this one
      {extends: base.yaml, constants: {range: range * 2}};             cannot use the one that it replaces
      states: {a: {use: walk.yaml, constants: {speed: speed}}};        A word that names no constant here is text
      states: {a: {use: walk.yaml, constants: {seconds: speed * 2}}};  sees only the host's constants
      {constants: {pace: 1}, states: {a: {use: walk.yaml, constants: {pace: pace}}}};   the used file declares none of that name
      {variables: {speed: float}, states: {a: {use: walk.yaml}}};      has the name of a variable of /
      {constants: {far: 1}, states: {a: {use: blind.yaml}}};           sees only the constants that it declares
      states: {a: {use: blind.yaml, constants: {far: 1}}};             sees only the constants that it declares
      """)
  void mistakesBetweenFilesAreNamed(String yaml, String message) {
    folder.with("blind.yaml", "states: {s: {leaveWhen: far > 1}}");
    assertThatThrownBy(() -> folder.chart(yaml)).hasMessageContainingAll("has an error", message);
  }
}
