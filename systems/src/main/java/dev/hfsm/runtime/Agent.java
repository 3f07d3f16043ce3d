package dev.hfsm.runtime;

import com.artemis.World;
import dev.hfsm.chart.BoolVar;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.Event;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.chart.IntVar;
import dev.hfsm.chart.ObjectVar;
import dev.hfsm.chart.State;
import dev.hfsm.chart.StringVar;
import dev.hfsm.chart.Tag;
import dev.hfsm.chart.Trigger;
import org.jspecify.annotations.Nullable;

/**
 * One entity, as the game's code sees it during a callback. It is valid only during that call, so
 * never keep it. {@link Hfsm} describes each operation, and has those that are not here.
 *
 * <p>Names and handles are resolved from the calling state, so the code of a machine works
 * unchanged wherever that is used as a subtree. Requests and raised events are deferred until the
 * current step is complete. No method allocates, except {@link #pushQueued} and the first look-up
 * of a name.
 */
public interface Agent extends Arguments {
  /** Returns the entity's id. */
  int entity();

  /** Returns the seconds that this frame or physics step lasts for the entity. */
  float delta();

  /** Returns the calling state: the one whose hook, handler, label or transition is running. */
  State state();

  /** Finds a state as a reference in the calling state would. */
  State state(String reference);

  /** Finds a {@code float} variable as the calling state would, with a hash look-up. */
  FloatVar floatVar(String name);

  /** Finds an {@code int} variable as the calling state would, with a hash look-up. */
  IntVar intVar(String name);

  /** Finds a {@code bool} variable as the calling state would, with a hash look-up. */
  BoolVar boolVar(String name);

  /** Finds a {@code string} variable as the calling state would, with a hash look-up. */
  StringVar stringVar(String name);

  /** Finds an {@code entity} variable as the calling state would, with a hash look-up. */
  EntityVar entityVar(String name);

  /** Finds an event. */
  Event event(String name);

  /** Returns the seconds for which the calling state has been active. */
  float timeInState();

  /** Returns how this hook came to run. */
  Cause cause();

  /** Returns the state on the other side of the change: where it comes from, or goes to. */
  @Nullable State other();

  /** Returns the payload of the event that is being delivered, or 0. */
  float payload();

  /** Returns the message of the event, request or start that caused this call. */
  @Nullable Object message();

  /** Returns the entity's world, for code that has no mappers injected. */
  World world();

  /** Returns the accessor. */
  Hfsm hfsm();

  /** Returns a variable. */
  float get(FloatVar variable);

  /** Returns a variable. */
  int get(IntVar variable);

  /** Returns a variable. */
  boolean get(BoolVar variable);

  /** Returns a variable. */
  String get(StringVar variable);

  /** Returns an entity's id, or {@link EntityVar#NONE}. */
  int get(EntityVar variable);

  /** Returns a variable. */
  <T> @Nullable T get(ObjectVar<T> variable);

  /** Sets a variable. */
  void set(FloatVar variable, float value);

  /** Sets a variable. */
  void set(IntVar variable, int value);

  /** Sets a variable. */
  void set(BoolVar variable, boolean value);

  /** Sets a variable. */
  void set(StringVar variable, String value);

  /** Sets a variable to an entity's id, or to {@link EntityVar#NONE}. */
  void set(EntityVar variable, int value);

  /** Sets a variable. */
  <T> void set(ObjectVar<T> variable, @Nullable T value);

  /** Sets a trigger. */
  void trigger(Trigger trigger);

  /** Sets a trigger by name. */
  void trigger(String name);

  /** Draws from the entity's own stream, evenly from min up to max. Not for conditions. */
  float random(float min, float max);

  /** Queues an event for the next frame. */
  default void send(Event event) {
    send(event, 0, 0, null);
  }

  /** Queues an event with a payload for the next frame. */
  default void send(Event event, float payload) {
    send(event, payload, 0, null);
  }

  /** Queues an event, with a delay in seconds. */
  void send(Event event, float payload, float delay, @Nullable Object message);

  /** Delivers an event when the current step is complete. */
  default void raise(Event event) {
    raise(event, 0, null);
  }

  /** Delivers an event with a payload when the current step is complete. */
  default void raise(Event event, float payload) {
    raise(event, payload, null);
  }

  /** Delivers an event when the current step is complete. */
  void raise(Event event, float payload, @Nullable Object message);

  /** In a handler, keeps the event from outer handlers and from the transitions. */
  void consume();

  /** Goes to a state. */
  default Result goTo(String reference) {
    return goTo(state(reference));
  }

  /** Goes to a state. */
  default Result goTo(State state) {
    return goTo(state, null, null);
  }

  /** Goes to a state, and starts one of its labels. */
  Result goTo(State state, @Nullable String label, @Nullable Object message);

  /** Pauses the current child and enters a state. */
  default Result push(String reference) {
    return push(state(reference));
  }

  /** Pauses the current child and enters a state. */
  default Result push(State state) {
    return push(state, null, null);
  }

  /** Pauses the current child, enters a state and starts one of its labels. */
  Result push(State state, @Nullable String label, @Nullable Object message);

  /** Pushes a state as soon as that is possible. */
  QueuedPush pushQueued(State state, @Nullable String label, @Nullable Object message);

  /** Exits the calling state and resumes the one beneath it. */
  Result pop();

  /** Does as {@link #pop}, and hooks see {@link Cause#ENDED}. */
  Result end();

  /** Exits the calling state manually: it stays current, and gets no more hooks. */
  Result exitState();

  /** Exits every state. */
  Result stop();

  /** Starts a label of the calling state at its next update. */
  void label(String name);

  /** Gives the calling state the outcome success, unless it has one or has been left. */
  void succeed();

  /** Gives the calling state the outcome failure, unless it has one or has been left. */
  void fail();

  /** Returns whether an active state lists a tag. */
  boolean hasTag(Tag tag);

  /** Returns a constant that is a number as the calling state sees it, with a hash look-up. */
  float floatConstant(String name);

  /**
   * Returns a constant that is a whole number as the calling state sees it, with a hash look-up.
   */
  int intConstant(String name);

  /** Returns a constant that is a bool as the calling state sees it, with a hash look-up. */
  boolean boolConstant(String name);

  /** Returns a constant that is text as the calling state sees it, with a hash look-up. */
  String stringConstant(String name);
}
