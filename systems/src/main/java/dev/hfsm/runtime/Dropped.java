package dev.hfsm.runtime;

import java.util.Locale;

/**
 * Something that entities had, and that found no place when they were loaded or their machine was
 * replaced.
 *
 * @param machine the machine's name
 * @param kind what it was
 * @param name the path of a state, or of a variable or label in it; the name of an event; a
 *     description of a transition
 * @param entities how many entities lost it
 */
public record Dropped(String machine, Kind kind, String name, int entities) {
  /** What was dropped. */
  public enum Kind {
    /** An active or paused state that is gone. */
    STATE,
    /** The value of a variable that is gone, or has another type. */
    VARIABLE,
    /** The value of an {@code entity} variable, whose entity has no counterpart in this world. */
    REFERENCE,
    /** A running label that is gone. */
    LABEL,
    /** The memory of a child that is gone. */
    HISTORY,
    /** The designation of a state that is gone. */
    DESIGNATION,
    /** A changed animation of a state that is gone. */
    ANIMATION,
    /** A queued event that the machine no longer declares. */
    EVENT,
    /** A queued push of a state that is gone. */
    PUSH,
    /** A held transition that is gone. */
    TRANSITION,
    /** A whole entity, which was mapped to none. Its name is empty. */
    ENTITY
  }

  @Override
  public String toString() {
    String what = (kind.name().toLowerCase(Locale.ROOT) + " " + name).strip();
    return "Machine '"
        + machine
        + "': dropped "
        + what
        + " ("
        + entities
        + (entities == 1 ? " entity)" : " entities)");
  }
}
