package dev.hfsm.runtime.internal.rules;

import dev.hfsm.chart.AnimationSettings;
import dev.hfsm.chart.internal.StateNode;
import dev.hfsm.runtime.Animator;
import dev.hfsm.runtime.internal.Activity;
import dev.hfsm.runtime.internal.Crowd;
import dev.hfsm.table.internal.RowQueue;
import org.jspecify.annotations.Nullable;

/** What each state plays for an entity, and the calls of the game's {@link Animator}. */
public final class Animations {
  private final Crowd crowd;
  private final RowQueue changed;

  public Animations(Crowd crowd) {
    this.crowd = crowd;
    this.changed = crowd.table.animations;
  }

  public @Nullable AnimationSettings of(int row, StateNode state) {
    int entry = changed.find(row, state.index);
    return entry == RowQueue.END
        ? state.spec.animation()
        : (AnimationSettings) changed.message.get(entry);
  }

  /** Changes a state's animation for one entity; null goes back to the chart's. */
  public void set(int row, StateNode state, @Nullable AnimationSettings animation) {
    int entry = changed.find(row, state.index);
    if (entry != RowQueue.END) {
      changed.remove(row, entry);
    }
    if (animation != null) {
      changed.append(row, 0, state.index, 0, 0, animation);
    }
    crowd.table.sleep.wake(row);
  }

  public boolean has(int row, StateNode state) {
    return of(row, state) != null;
  }

  void play(int row, StateNode state) {
    Animator animator = crowd.engine.animator;
    AnimationSettings animation = animator == null ? null : of(row, state);
    if (animator != null && animation != null) {
      crowd.context.at(state, Activity.ANIMATION);
      animator.play(crowd.table.entities.get(row), animation);
    }
  }

  public boolean isPlaying(int row, StateNode state) {
    Animator animator = crowd.engine.animator;
    AnimationSettings animation = of(row, state);
    return animator != null
        && animation != null
        && animator.isPlaying(crowd.table.entities.get(row), animation);
  }
}
