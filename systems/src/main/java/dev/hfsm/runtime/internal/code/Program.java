package dev.hfsm.runtime.internal.code;

import dev.hfsm.chart.Hook;
import dev.hfsm.chart.internal.ChartModel;
import dev.hfsm.chart.internal.Expr;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.RowSet;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A machine, compiled for one table. */
public final class Program {
  /** By the index of the state. */
  public final StateCode[] states;

  /** The members of each state whose rows never sleep. */
  public final RowSet[] restless;

  /** Whether some state has a {@code leaveWhen}. */
  public final boolean holdsTransitions;

  private final Crowd crowd;
  private final Usage usage;
  private final @Nullable TransitionCode[] transitions;
  private final StateCode[][] statesByHook;
  private final Set<Hook> batchHooks = EnumSet.noneOf(Hook.class);
  private final @Nullable Audience[] audiences;
  private final boolean[] transitionsInside;

  public Program(Crowd crowd) {
    this.crowd = crowd;
    ChartModel chart = crowd.chart;
    usage = new Usage(chart);
    states =
        Arrays.stream(chart.states)
            .map(node -> new StateCode(crowd, usage, node))
            .toArray(StateCode[]::new);
    restless = usage.restless.stream().map(crowd.table.paths::members).toArray(RowSet[]::new);
    holdsTransitions = Arrays.stream(states).anyMatch(state -> state.leaveWhen != null);
    statesByHook =
        Arrays.stream(Hook.values())
            .map(
                hook ->
                    Arrays.stream(states)
                        .filter(state -> state.hook(hook).length > 0)
                        .toArray(StateCode[]::new))
            .toArray(StateCode[][]::new);
    transitions = new TransitionCode[chart.transitions.length];
    audiences = new Audience[chart.events().size()];
    transitionsInside = new boolean[states.length];

    for (StateCode state : states) {
      Arrays.stream(Hook.values())
          .filter(
              hook -> Arrays.stream(state.hook(hook)).anyMatch(GameBatchAction.class::isInstance))
          .forEach(batchHooks::add);

      Stream.concat(Arrays.stream(state.own), Arrays.stream(state.any))
          .forEach(transition -> transitions[transition.node.index] = transition);
      for (int depth = 0; depth < state.node.depth; depth++) {
        transitionsInside[state.node.lineage[depth].index] |=
            state.own.length + state.any.length > 0;
      }
    }
  }

  public StateCode of(StateNode state) {
    return states[state.index];
  }

  public TransitionCode transition(int index) {
    return Objects.requireNonNull(transitions[index]);
  }

  /** Returns, in document order, the states that have something to run for a hook. */
  public StateCode[] statesWith(Hook hook) {
    return statesByHook[hook.ordinal()];
  }

  /** Returns whether any state runs batch code for a hook. */
  public boolean runsBatches(Hook hook) {
    return batchHooks.contains(hook);
  }

  /** Works an audience out on first use: all of them would take states times events. */
  public Audience audienceOf(int event) {
    Audience audience = audiences[event];
    if (audience == null) {
      audience = Audience.of(states, event);
      audiences[event] = audience;
    }
    return audience;
  }

  /** Returns whether any proper descendant of a state has a transition. */
  public boolean hasTransitionsInside(StateNode state) {
    return transitionsInside[state.index];
  }

  /** Compiles an expression as if it stood in a state, or in one of its transitions. */
  public IntFunction<@Nullable Object> compile(
      Expr expr, StateNode state, @Nullable TransitionNode transition) {
    return new Expressions(crowd, usage, new Place(state, transition, false)).boxed(expr);
  }

  /** Compiles the seconds that a timer of a transition waits, which may be drawn for each row. */
  public IntFunction<@Nullable Object> compileWait(Expr.After after, TransitionNode transition) {
    Place place = new Place(transition.state, transition, false);
    return new Conditions(new Expressions(crowd, usage, place)).timer(after, true)::waitOf;
  }
}
