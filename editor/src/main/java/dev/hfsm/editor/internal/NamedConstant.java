package dev.hfsm.editor.internal;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.internal.syntax.Printer;
import java.util.Arrays;
import java.util.List;

/** A constant of a state, with the value that all its files together give it. */
public record NamedConstant(String state, String name, String value) {
  /** Returns those of a machine, outer first. */
  public static List<NamedConstant> allOf(ChartModel chart) {
    Printer printer = new Printer(chart);
    return Arrays.stream(chart.states)
        .flatMap(
            state ->
                state.spec.constants().entrySet().stream()
                    .map(
                        each ->
                            new NamedConstant(
                                state.path(), each.getKey(), printer.print(each.getValue()))))
        .toList();
  }
}
