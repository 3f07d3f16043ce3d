package dev.hfsm.runtime;

import com.artemis.World;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.State;

/**
 * The entities that one call of a {@link BatchAction} or {@link BatchCondition} is for. Its
 * arguments are constants. It is valid only during that call, and no method allocates.
 */
public interface Batch extends Arguments {
  /** Returns how many entities there are, at least 1. */
  int size();

  /** Returns the id of the entity at a position from 0. */
  int entity(int position);

  /** Returns the seconds that this frame or physics step lasts for the entity at a position. */
  float delta(int position);

  /** Returns a variable of the entity at a position. */
  float get(int position, FloatVar variable);

  /** Returns the state whose hook or transition is running. */
  State state();

  /** Returns the entities' world. */
  World world();

  /** Returns the accessor, for everything else. */
  Hfsm hfsm();

  /** In a condition, says that it holds for the entity at a position. */
  void accept(int position);
}
