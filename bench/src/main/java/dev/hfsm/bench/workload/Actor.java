package dev.hfsm.bench.workload;

import com.artemis.PooledComponent;

/** A peer's component: pooled, as a game that replaces entities would have it. */
public class Actor extends PooledComponent {
  int state;
  float value;
  boolean cue;
  double until;

  @Override
  protected void reset() {
    state = 0;
    value = 0;
    cue = false;
  }
}
