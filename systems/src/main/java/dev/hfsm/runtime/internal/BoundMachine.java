package dev.hfsm.runtime.internal;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.Priority;
import dev.hfsm.chart.ProcessType;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.Variable;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.runtime.Machine;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Machine}. */
public final class BoundMachine implements Machine {
  public final ChartModel chart;

  /**
   * By {@link Invocation#name}, and the keys of components and fields; every name that the chart
   * uses is here.
   */
  public final Map<String, Binding> bindings;

  /** What makes the first value of an {@code object} variable, by the variable's index. */
  public final Map<Integer, Supplier<?>> factories;

  /** What the machine was built from, so that a builder can reuse it. The engine ignores it. */
  public final Object source;

  private @Nullable Object plan;

  public BoundMachine(
      ChartModel chart,
      Map<String, Binding> bindings,
      Map<Integer, Supplier<?>> factories,
      Object source) {
    this.chart = chart;
    this.bindings = Map.copyOf(bindings);
    this.factories = Map.copyOf(factories);
    this.source = source;
  }

  /** Returns what the engine has worked out from this machine, which it does only once. */
  public synchronized Object plan(Function<BoundMachine, Object> planner) {
    if (plan == null) {
      plan = planner.apply(this);
    }
    return plan;
  }

  @Override
  public String name() {
    return chart.name();
  }

  @Override
  public ProcessType process() {
    return chart.process();
  }

  @Override
  public Priority priority() {
    return chart.priority();
  }

  @Override
  public List<State> states() {
    return chart.states();
  }

  @Override
  public List<Variable> variables() {
    return chart.variables();
  }

  @Override
  public List<Event> events() {
    return chart.events();
  }

  @Override
  public State state(String reference) {
    return chart.state(reference);
  }

  @Override
  public Event event(String name) {
    return chart.event(name);
  }

  @Override
  public List<Tag> tags() {
    return chart.tags();
  }

  @Override
  public Tag tag(String name) {
    return chart.tag(name);
  }

  @Override
  public float floatConstant(String reference) {
    return chart.floatConstant(reference);
  }

  @Override
  public int intConstant(String reference) {
    return chart.intConstant(reference);
  }

  @Override
  public boolean boolConstant(String reference) {
    return chart.boolConstant(reference);
  }

  @Override
  public String stringConstant(String reference) {
    return chart.stringConstant(reference);
  }

  @Override
  public Variable variable(String reference) {
    return chart.variable(reference);
  }

  @Override
  public String toString() {
    return name();
  }
}
