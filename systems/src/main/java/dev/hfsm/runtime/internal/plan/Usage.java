package dev.hfsm.runtime.internal.plan;

import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Invocation;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.internal.Binding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** What a chart's expressions ask of it, gathered while they are compiled. */
final class Usage {
  final ChartModel chart;
  final List<Site> sites = new ArrayList<>();
  final Set<StateNode> countUpdates = new HashSet<>();
  final Set<StateNode> countPhysicsUpdates = new HashSet<>();
  final Set<StateNode> drawLuck = new HashSet<>();
  final Set<StateNode> stampExit = new HashSet<>();
  final List<String> components = new ArrayList<>();

  /** By state, its {@code failWhen} and {@code succeedWhen}, where it has them. */
  final Map<StateNode, List<Test>> outcomeTests = new HashMap<>();

  private final Map<String, Binding> bindings;
  private final int firstSite;

  Usage(ChartModel chart, Map<String, Binding> bindings, int firstSite) {
    this.chart = chart;
    this.bindings = bindings;
    this.firstSite = firstSite;
  }

  Site site(Invocation invocation, Place place, String method, Term[] arguments, int offset) {
    Binding binding = Objects.requireNonNull(bindings.get(invocation.name()), invocation.name());
    Class<?> kind = binding instanceof Binding.Injected later ? later.kind() : binding.getClass();
    boolean isBatch = kind == Binding.OfBatchAction.class || kind == Binding.OfBatchCondition.class;
    Site site =
        new Site(firstSite + sites.size(), invocation, place, method, arguments, offset, isBatch);
    sites.add(site);
    return site;
  }

  /** Returns whether a state's behaviour has a method of its own for a hook or for events. */
  boolean overrides(Invocation behavior, String method) {
    return bindings.get(behavior.name()) instanceof Binding.OfBehavior bound
        && Overrides.has(bound.type(), Behavior.class, method);
  }

  int component(String name) {
    if (!components.contains(name)) {
      components.add(name);
    }
    return components.indexOf(name);
  }

  /** Returns the conditions that asking for a state's outcome may evaluate. */
  Stream<Test> outcomeTestsOf(StateNode state) {
    Stream<Test> own = outcomeTests.getOrDefault(state, List.of()).stream();
    return state.parallel
        ? Stream.concat(own, Arrays.stream(state.children).flatMap(this::outcomeTestsOf))
        : own;
  }
}
