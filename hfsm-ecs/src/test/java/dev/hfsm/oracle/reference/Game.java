package dev.hfsm.oracle.reference;

/** The game's code, as the interpreter calls it. It throws a {@link Cut} to fault an entity. */
public interface Game {
  void act(Interpreter entity, Term call, Context context);

  /** Returns a Boolean or a Float. */
  Object answer(Interpreter entity, Term call, Context context);

  /** Returns the boxed value of a field variable, or null if the entity lacks the component. */
  Object field(Interpreter entity, String name);

  /** Runs a hook, or with {@code handle} and an event's name the handler, of a behavior. */
  void behave(Interpreter entity, Term behavior, String hook, Context context);

  void play(Interpreter entity, String animation);

  boolean isPlaying(Interpreter entity, String animation);

  void startTask(Interpreter entity, Ticket ticket, Context context);

  void cancelTask(Interpreter entity, Ticket ticket);

  /** Runs as the answer to a task is applied. */
  void applyAnswer(Interpreter entity, Ticket ticket);

  void hear(Interpreter entity, Hearing signal, String details);

  void faulted(Interpreter entity);
}
