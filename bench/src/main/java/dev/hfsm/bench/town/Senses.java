package dev.hfsm.bench.town;

import com.artemis.Component;

/** What someone knows of danger. */
public final class Senses extends Component {
  /** The distance to the nearest enemy. */
  public float threat;

  public int phase;
  public int scares;
}
