package dev.hfsm.oracle;

import dev.hfsm.oracle.reference.Term;
import java.util.List;

/** What runs the machines of a {@link Stage}: the engine or the interpreter. */
interface Side {
  void add(Actor actor, Arrival way);

  void remove(Actor actor, Departure way, boolean fromCallback);

  /** Makes a call from outside, and returns the name of its result, or null if it has none. */
  String call(Actor actor, Term call);

  /** Makes a call from another entity's callback. */
  String tell(Actor receiver, Term call);

  /** Makes a call on the world, or on all entities of a machine. */
  void callWorld(Term call);

  /** Tells that the game has changed an actor's body. */
  void bodyChanged(Actor actor);

  String status(Actor actor);

  boolean isDeactivated(Actor actor);

  /** Returns whether a condition that is meant to throw now does. */
  boolean conditionThrows(long occasion);

  /** Throws from a callback of an actor. */
  void fail(Actor actor, String callback, boolean error);

  /** Returns an actor's components, and tells which are new since the last call. */
  String components(Actor actor);

  /** Adds the names and values of the state of an actor that has a machine. */
  void describe(Actor actor, List<Object> state);
}
