package dev.hfsm.runtime;

import dev.hfsm.chart.Event;
import dev.hfsm.chart.State;
import dev.hfsm.chart.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Hears what entities do. Each method follows the hook that it reports, and one that no listener
 * overrides costs nothing. They are callbacks like hooks: requests from them are deferred, and one
 * that throws faults the entity.
 */
public interface Listener {
  /** Every {@code init} hook of the entity has run. */
  default void inited(int entity) {}

  /** A state has been entered. */
  default void entered(int entity, State state) {}

  /** A state has been exited. */
  default void exited(int entity, State state) {}

  /** A state has been paused. */
  default void paused(int entity, State state) {}

  /** A state has been resumed. */
  default void resumed(int entity, State state) {}

  /** A state has had its update. */
  default void updated(int entity, State state, float delta) {}

  /** A state has had its physics update. */
  default void physicsUpdated(int entity, State state, float delta) {}

  /**
   * An FSM changes its current child. This comes after the exits and actions, before the entries.
   *
   * @param entity the entity
   * @param from null when the FSM starts
   * @param to null when the FSM finishes
   * @param fsm the state that holds the FSM
   * @param transition null unless a transition of this FSM is the cause
   */
  default void transited(
      int entity,
      @Nullable State from,
      @Nullable State to,
      State fsm,
      @Nullable Transition transition) {}

  /** An event has reached the entity; its handlers come next. */
  default void delivered(int entity, Event event, float payload) {}

  /** An event has reached the entity, and neither a handler nor a transition has taken it. */
  default void ignored(int entity, Event event, float payload) {}

  /**
   * A call was refused.
   *
   * @param entity the entity
   * @param request the name of the call, such as {@code goTo}
   * @param state the state that it was about, if any
   * @param reason why
   */
  default void refused(int entity, String request, @Nullable State state, Refusal reason) {}

  /** A callback threw, or deferred work did not settle. Hearing a fault does not handle it. */
  default void faulted(Fault fault) {}
}
