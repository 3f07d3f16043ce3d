package dev.hfsm.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hfsm.MachineBuilder;
import dev.hfsm.MachineException;
import dev.hfsm.StateBuilder;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.internal.syntax.Printer;

/**
 * Any text, as a condition and as a step, gives errors of ours or code that prints and parses back.
 */
public final class ExpressionFuzzer {
  private ExpressionFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, UTF_8);
    roundTrip(text, true);
    roundTrip(text, false);
  }

  private static void roundTrip(String text, boolean condition) {
    String printed = print(text, condition);
    // Printing may add brackets, so text near the limit of depth need not come back.
    if (printed != null && text.length() < 100 && print(printed, condition) == null) {
      throw new AssertionError(text + " was printed as " + printed + ", which does not check");
    }
  }

  private static String print(String text, boolean condition) {
    MachineBuilder builder = new MachineBuilder("m");
    builder.floatVar("x", 0);
    builder.intVar("n", 0);
    builder.boolVar("b", false);
    builder.stringVar("s", "");
    builder.entityVar("e");
    builder.objectVar("o", Object.class);
    builder.trigger("t");
    builder.constant("k", 3);
    StateBuilder a = builder.state("a");
    a.state("b-c");
    a.to("a").on(builder.event("go")).when(condition ? text : "true");
    a.label("default").run(condition ? "stop()" : text);
    ChartModel chart;
    try {
      chart = (ChartModel) builder.chart();
    } catch (MachineException expected) {
      return null;
    }
    StateNode state = chart.states[1];
    Printer printer = new Printer(chart);
    return condition
        ? printer.print(state.own[0].spec.when())
        : printer.print(state.spec.labels().get(0).steps().get(0), state);
  }
}
