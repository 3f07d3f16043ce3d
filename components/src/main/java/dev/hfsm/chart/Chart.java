package dev.hfsm.chart;

import dev.hfsm.chart.internal.VariableHandle;
import java.util.List;

/**
 * A machine's states, variables and events.
 *
 * <p>Look handles up once and keep them: a look-up searches by name and may allocate. A handle
 * belongs to the machine's name, so it still works when the machine has been reloaded. A look-up
 * that finds nothing throws an {@link IllegalArgumentException} that gives the nearest name.
 */
public interface Chart {
  /** Returns the name, which is unique in a world. */
  String name();

  /** Returns what drives the entities' frames. */
  ProcessType process();

  /** Returns whether outer or inner transitions win. */
  Priority priority();

  /** Returns all states in document order, the root first. */
  List<State> states();

  /** Returns the variables of all states. */
  List<Variable> variables();

  /** Returns the events in the order of their declaration. */
  List<Event> events();

  /** Returns the tags of all states, each once. */
  List<Tag> tags();

  /** Finds a state by its absolute path, or by the end of its path. */
  State state(String reference);

  /** Finds an event. */
  Event event(String name);

  /** Finds a tag that a state lists. */
  Tag tag(String name);

  /** Returns the value of a constant that is a number, found as a {@link #variable} is. */
  float floatConstant(String reference);

  /** Returns the value of a constant that is a whole number, found as a {@link #variable} is. */
  int intConstant(String reference);

  /** Returns the value of a constant that is a bool, found as a {@link #variable} is. */
  boolean boolConstant(String reference);

  /** Returns the value of a constant that is text, found as a {@link #variable} is. */
  String stringConstant(String reference);

  /**
   * Finds a variable of any type by its name. Where several states declare that name, put the state
   * before it: {@code leftGun/ammo}.
   */
  Variable variable(String reference);

  /** Finds a {@code float} variable, as {@link #variable} does. */
  default FloatVar floatVar(String reference) {
    return (FloatVar) variable(reference, VariableType.FLOAT);
  }

  /** Finds an {@code int} variable, as {@link #variable} does. */
  default IntVar intVar(String reference) {
    return (IntVar) variable(reference, VariableType.INT);
  }

  /** Finds a {@code bool} variable, as {@link #variable} does. */
  default BoolVar boolVar(String reference) {
    return (BoolVar) variable(reference, VariableType.BOOL);
  }

  /** Finds a {@code string} variable, as {@link #variable} does. */
  default StringVar stringVar(String reference) {
    return (StringVar) variable(reference, VariableType.STRING);
  }

  /** Finds an {@code entity} variable, as {@link #variable} does. */
  default EntityVar entityVar(String reference) {
    return (EntityVar) variable(reference, VariableType.ENTITY);
  }

  /** Finds a trigger, as {@link #variable} does. */
  default Trigger trigger(String reference) {
    return (Trigger) variable(reference, VariableType.TRIGGER);
  }

  /** Finds an {@code object} variable, as {@link #variable} does, whose values are of a class. */
  default <T> ObjectVar<T> objectVar(String reference, Class<T> valueClass) {
    Variable found = variable(reference, VariableType.OBJECT);
    return new VariableHandle.OfObject<>(name(), found.statePath(), found.name(), valueClass);
  }

  private Variable variable(String reference, VariableType expected) {
    Variable found = variable(reference);
    VariableHandle.requireType(found, expected);
    return found;
  }
}
