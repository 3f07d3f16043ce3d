package dev.hfsm.chart.internal;

import dev.hfsm.chart.Priority;
import dev.hfsm.chart.ProcessType;
import java.util.List;

/**
 * All that the checker found a machine to say. Its parts refer to each other by their indices in
 * these lists.
 *
 * @param states in document order, the root first
 */
public record ChartSpec(
    String name,
    ProcessType process,
    Priority priority,
    List<String> events,
    List<VariableSpec> variables,
    List<StateSpec> states) {
  /** The index that stands for no state, event or label. */
  public static final int NONE = -1;
}
