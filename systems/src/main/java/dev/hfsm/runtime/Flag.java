package dev.hfsm.runtime;

/** The parts of a frame that can be switched off for one entity. All are on at first. */
public enum Flag {
  /** Labels, update hooks, their count, and late update hooks. */
  UPDATE,
  /** Physics update hooks and their count. */
  PHYSICS_UPDATE,
  /** Events from {@link Hfsm#input}. */
  INPUT
}
