package dev.hfsm.oracle.reference;

/** The game's code, as the interpreter calls it. */
public interface Game {
  void act(Interpreter entity, Term call, Context context);

  /** Returns a Boolean or a Float. */
  Object answer(Interpreter entity, Term call, Context context);

  /** Runs a hook, or with {@code handle} and an event's name the handler, of a behavior. */
  void behave(Interpreter entity, Term behavior, String hook, Context context);

  void play(Interpreter entity, String animation);

  boolean isPlaying(Interpreter entity, String animation);
}
