package dev.hfsm.chart;

/** The moments at which a state runs actions. */
public enum Hook {
  /** Once for each entity, at its first start. */
  INIT,
  /** When the state is entered, before its children. */
  ENTER,
  /** When the state is exited, after its children. */
  EXIT,
  /** When a push pauses the state. */
  PAUSE,
  /** When a pop resumes the state. */
  RESUME,
  /** Once a frame while the state is active. */
  UPDATE,
  /** Once a physics step while the state is active. */
  PHYSICS_UPDATE,
  /** Once a frame, after all updates. */
  LATE_UPDATE
}
