package dev.hfsm.chart.internal;

/** A variable at its place in one chart. */
public final class VariableNode {
  public final ChartModel chart;
  public final int index;
  public final VariableSpec spec;
  public final StateNode state;
  public final VariableHandle handle;

  VariableNode(ChartModel chart, int index, VariableSpec spec, StateNode state) {
    this.chart = chart;
    this.index = index;
    this.spec = spec;
    this.state = state;
    this.handle = VariableHandle.of(chart.name(), state.path(), spec.name(), spec.type());
  }
}
