package dev.hfsm.chart.internal;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A transition at its place in one chart. */
public final class TransitionNode implements Transition {
  public final TransitionSpec spec;

  /** The position among all transitions of the chart. */
  public final int index;

  /** The position in its list. */
  public final int ordinal;

  public final StateNode state;
  public final @Nullable StateNode target;

  /** The state whose FSM it changes. In an {@code any} list that is the same for every child. */
  public final StateNode scope;

  private final boolean any;

  TransitionNode(
      TransitionSpec spec,
      int index,
      int ordinal,
      StateNode state,
      boolean any,
      @Nullable StateNode target) {
    this.spec = spec;
    this.index = index;
    this.ordinal = ordinal;
    this.state = state;
    this.any = any;
    this.target = target;
    int depth = any ? state.depth : state.depth - 1;
    while (depth > 0 && !canBeScope(state.lineage[depth], target)) {
      depth--;
    }
    scope = state.lineage[Math.max(depth, 0)];
  }

  private static boolean canBeScope(StateNode state, @Nullable StateNode target) {
    return !state.parallel && (target == null || (state != target && state.contains(target)));
  }

  /** Returns whether the scope of one equals, contains or lies within that of the other. */
  public boolean overlaps(TransitionNode other) {
    return scope.contains(other.scope) || other.scope.contains(scope);
  }

  @Override
  public State state() {
    return state;
  }

  @Override
  public boolean isAny() {
    return any;
  }

  @Override
  public Kind kind() {
    return spec.kind();
  }

  @Override
  public @Nullable State target() {
    return target;
  }

  @Override
  public @Nullable Event event() {
    return spec.event() == ChartSpec.NONE ? null : state.chart.events().get(spec.event());
  }

  @Override
  public String comment() {
    return spec.comment();
  }

  @Override
  public String toString() {
    String verb = spec.kind().name().toLowerCase(Locale.ROOT);
    return (any ? "any of " : "") + state + " " + verb + (target == null ? "" : " " + target);
  }
}
