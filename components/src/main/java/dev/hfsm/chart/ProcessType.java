package dev.hfsm.chart;

/** What drives the frames of a machine's entities. */
public enum ProcessType {
  /** One frame for each frame of the world, with a physics update for each fixed step. */
  FRAME_AND_PHYSICS,
  /** One frame for each frame of the world, with exactly one physics update. */
  FRAME,
  /** One whole frame for each fixed step. */
  PHYSICS,
  /** The game steps each entity itself. */
  MANUAL
}
