package dev.hfsm.internal.lint;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.LabelSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.StateSpec;
import dev.hfsm.chart.internal.Statement;
import dev.hfsm.chart.internal.TransitionNode;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Finds the innermost states that nothing in the chart leads out of. */
final class Exits {
  private final Usage usage;

  /** States that can be left, and with them all inside. */
  private final BitSet open = new BitSet();

  Exits(ChartModel chart, Usage usage, Outcomes outcomes) {
    this.usage = usage;
    for (TransitionNode transition : chart.transitions) {
      StateNode source = transition.state;
      if (!outcomes.mayLeadOn(transition)) {
        continue;
      }
      if (!transition.isAny() && transition.target != source) {
        open.set(source.index);
      }
      openParallels(source, transition.scope.depth);
    }
    for (StateNode state : chart.states) {
      if (Usage.orders(whileActive(state)).anyMatch(order -> !order.command().isDesignation())) {
        open.set(state.index);
        openParallels(state, 0);
      }
    }
  }

  /** What an ancestor requests on entry is over by the time that an entity is stuck below it. */
  private static Stream<Statement> whileActive(StateNode state) {
    StateSpec spec = state.spec;
    Stream<Hook> hooks =
        state.children.length == 0
            ? Stream.of(Hook.ENTER, Hook.RESUME, Hook.UPDATE, Hook.PHYSICS_UPDATE, Hook.LATE_UPDATE)
            : Stream.of(Hook.UPDATE, Hook.PHYSICS_UPDATE, Hook.LATE_UPDATE);
    return Stream.of(
            hooks.map(hook -> spec.hooks().getOrDefault(hook, List.of())),
            spec.handlers().values().stream(),
            spec.labels().stream().map(LabelSpec::steps))
        .flatMap(lists -> lists)
        .flatMap(Usage::flat);
  }

  /** Leaving a parallel state from one region is a way out of all the others. */
  private void openParallels(StateNode source, int scopeDepth) {
    for (int depth = scopeDepth + 1; depth < source.depth; depth++) {
      if (source.lineage[depth].parallel) {
        open.set(source.lineage[depth].index);
      }
    }
  }

  boolean isDeadEnd(StateNode state) {
    return state.children.length == 0
        && state.isInFsm()
        && !usage.mayExit(state)
        && Stream.of(state.lineage)
            .noneMatch(
                above ->
                    open.get(above.index)
                        || Stream.of(above.any).anyMatch(transition -> transition.target != state));
  }
}
