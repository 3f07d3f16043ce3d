package dev.hfsm.runtime.internal.executor;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Animator;
import dev.hfsm.runtime.internal.plan.Activity;
import dev.hfsm.table.internal.RowQueue;
import dev.hfsm.table.internal.Rows;
import dev.hfsm.table.internal.Table;
import org.jspecify.annotations.Nullable;

/** What each state plays for an entity, and the calls of the game's {@link Animator}. */
public final class Animations {
  private Animations() {}

  public static @Nullable AnimationSettings of(Table table, int row, StateNode state) {
    int entry = table.animations.find(row, state.index);
    return entry == RowQueue.END
        ? state.spec.animation()
        : (AnimationSettings) table.animations.message.get(entry);
  }

  /** Changes a state's animation for one entity; null goes back to the chart's. */
  public static void set(
      Table table, int row, StateNode state, @Nullable AnimationSettings animation) {
    int entry = table.animations.find(row, state.index);
    if (entry != RowQueue.END) {
      table.animations.remove(row, entry);
    }
    if (animation != null) {
      table.animations.append(row, 0, state.index, 0, 0, animation);
    }
    table.sleep.wake(row);
  }

  static void play(Executor x, int row, StateNode state) {
    Animator animator = x.stage.animator;
    AnimationSettings animation = animator == null ? null : of(x.table, row, state);
    if (animator != null && animation != null) {
      x.at(state.index, Activity.ANIMATION);
      animator.play(x.entities[row], animation);
    }
  }

  /** An animation ends unannounced, so a row that asks about one stays awake. */
  static boolean isPlaying(Executor x, int row, StateNode state) {
    Animator animator = x.stage.animator;
    AnimationSettings animation = of(x.table, row, state);
    if (animation == null) {
      return false;
    }
    x.pass.restless |= Rows.bit(row);
    return animator != null && animator.isPlaying(x.entities[row], animation);
  }
}
