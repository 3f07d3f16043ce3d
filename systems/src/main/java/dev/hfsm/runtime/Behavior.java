package dev.hfsm.runtime;

import dev.hfsm.chart.Event;

/**
 * A state's hooks as the methods of a class. They run after the state's own actions, and one that
 * is not overridden costs nothing.
 *
 * <p>Each world makes one instance of the class, through its constructor without arguments, and
 * injects its fields as it does a system's. That instance serves every entity and every state that
 * names it, so an entity's data belongs in variables or components. It may serve several machines,
 * so find their handles through the agent, as with {@link Agent#floatVar}.
 */
public interface Behavior {
  /** Runs at the entity's first start, and so not for one that is loaded from a save. */
  default void init(Agent agent) {}

  /** Runs when the state is entered. */
  default void enter(Agent agent) {}

  /** Runs when the state is exited. */
  default void exit(Agent agent) {}

  /** Runs when the state is paused. */
  default void pause(Agent agent) {}

  /** Runs when the state is resumed. */
  default void resume(Agent agent) {}

  /** Runs in each frame. */
  default void update(Agent agent) {}

  /** Runs in each physics step. */
  default void physicsUpdate(Agent agent) {}

  /** Runs in each frame, after all updates. */
  default void lateUpdate(Agent agent) {}

  /** Runs for every event that reaches the state, and may {@link Agent#consume} it. */
  default void handle(Agent agent, Event event) {}
}
