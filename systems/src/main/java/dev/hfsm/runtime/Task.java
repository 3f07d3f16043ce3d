package dev.hfsm.runtime;

/**
 * Work of the game's that answers later, such as a path search. The answer, which any thread may
 * give, becomes the outcome of the state that has the task.
 */
@FunctionalInterface
public interface Task {
  /**
   * Starts the work for one entity, on the world's thread, right after the state's enter hook.
   *
   * @param agent has the call's arguments, and is valid only during this call
   * @param ticket what {@code Hfsm.succeed} and {@code Hfsm.fail} take
   */
  void start(Agent agent, long ticket);

  /** Runs just before the exit hook, if the state is exited while its ticket is open. */
  default void cancel(Agent agent, long ticket) {}
}
