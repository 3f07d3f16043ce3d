package dev.hfsm.bench.crowd;

/** A contender's world of agents that sense a distance. They have started, and had no frame. */
public interface Agents {
  /** Writes the distance to the nearest enemy. */
  void setDistance(int agent, float distance);

  /** Runs one frame. */
  void process();

  /** Returns the name of the innermost active state. */
  String state(int agent);
}
