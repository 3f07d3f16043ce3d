package dev.hfsm.examples.colony;

import com.artemis.PooledComponent;

/** Marks a worker who is building. Its machine adds and removes it. */
public final class Building extends PooledComponent {
  @Override
  protected void reset() {}
}
