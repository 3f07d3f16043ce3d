package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.Transition;
import dev.hfsm.chart.internal.ChartSpec;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.chart.internal.TransitionNode;
import dev.hfsm.runtime.Refusal;
import dev.hfsm.runtime.internal.plan.TransitionPlan;
import dev.hfsm.table.internal.Rows;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What becomes of a transition whose event and condition hold, for a pass and a debugger alike. */
public final class Verdicts {
  private Verdicts() {}

  /** What keeps such a transition from being offered. */
  public enum Obstacle {
    /** It is in an {@code any} list and its target is active, which ends the list. */
    ALREADY_ACTIVE,
    BLOCKED,
    ON_STACK,
    HELD
  }

  /**
   * Returns the rows that may choose it, and leaves the others in the masks of the executor's pass.
   * It changes no row.
   *
   * @param released the rows that held it, and whose {@code leaveWhen}s are known to let it go
   */
  static long judge(Executor x, TransitionPlan transition, long rows, long released) {
    Pass pass = x.pass;
    TransitionNode node = transition.node;
    pass.alreadyActive =
        transition.ranks == ChartSpec.NONE
            ? 0
            : rows & x.paths.members.of(transition.ranks, x.page);
    long possible = rows ^ pass.alreadyActive;
    pass.blocked = 0;
    pass.onStack = 0;
    if (transition.mayBeImpossible) {
      findImpossible(x, node, possible);
      possible ^= pass.blocked | pass.onStack;
    }
    long free = Holds.mayGo(x, transition, possible & ~released) | (possible & released);
    pass.held = possible & ~free & x.live;
    pass.outranked = x.crowd.pending.choices.conflicting(x.page, possible, node);
    return free & ~pass.outranked & x.live;
  }

  private static void findImpossible(Executor x, TransitionNode node, long rows) {
    StateNode target = Objects.requireNonNull(node.target);
    boolean push = node.kind() == Transition.Kind.PUSH;
    for (long rest = rows; rest != 0; rest &= rest - 1) {
      Refusal refusal =
          Changes.obstacle(x.table, Rows.first(x.page, rest), node.scope, target, push);
      x.pass.blocked |= refusal == Refusal.BLOCKED ? rest & -rest : 0;
      x.pass.onStack |= refusal == Refusal.ON_STACK ? rest & -rest : 0;
    }
  }

  /** Judges for one row. A {@code leaveWhen} that throws holds the transition. */
  public static @Nullable Obstacle obstacle(Executor x, TransitionPlan transition, int row) {
    Pass pass = x.pass;
    judge(x, transition, Rows.bit(row), 0);
    if (pass.alreadyActive != 0) {
      return Obstacle.ALREADY_ACTIVE;
    }
    if ((pass.blocked | pass.onStack) != 0) {
      return pass.blocked != 0 ? Obstacle.BLOCKED : Obstacle.ON_STACK;
    }
    return pass.held != 0 || !x.isLive(row) ? Obstacle.HELD : null;
  }
}
