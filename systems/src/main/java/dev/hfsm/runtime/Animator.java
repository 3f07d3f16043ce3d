package dev.hfsm.runtime;

import dev.hfsm.chart.AnimationSettings;

/** The game's animation player. It is called on the world's thread, like a hook. */
public interface Animator {
  /** Starts an animation from its beginning, or does nothing if the game has none of that name. */
  void play(int entity, AnimationSettings animation);

  /** Returns whether the entity is playing this animation and has not reached its end. */
  boolean isPlaying(int entity, AnimationSettings animation);
}
