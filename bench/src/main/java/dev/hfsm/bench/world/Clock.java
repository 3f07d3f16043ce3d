package dev.hfsm.bench.world;

/** The peers' time. They store deadlines on it, so a waiting agent's timer is only read. */
public final class Clock {
  /** Lets a wait end on the same frame as {@code after} does. */
  private static final double TOLERANCE = 1 - 1e-6;

  private double now;

  /** Moves on by one frame. */
  public void advance(float delta) {
    now += delta;
  }

  /** Returns the deadline that lies some seconds ahead. */
  public double in(float seconds) {
    return now + seconds * TOLERANCE;
  }

  /** Returns whether a deadline has come. */
  public boolean reached(double deadline) {
    return now >= deadline;
  }
}
