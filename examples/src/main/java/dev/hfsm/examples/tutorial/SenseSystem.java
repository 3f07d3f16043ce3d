package dev.hfsm.examples.tutorial;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.hfsm.chart.FloatVar;
import dev.hfsm.runtime.Hfsm;

/** Tells each guard's machine how far away the intruder is. */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
@All(Position.class)
public final class SenseSystem extends IteratingSystem {
  private final FloatVar distance;
  private ComponentMapper<Position> positions;
  private Hfsm hfsm;

  public SenseSystem(FloatVar distance) {
    this.distance = distance;
  }

  @Override
  protected void process(int entity) {
    hfsm.set(entity, distance, positions.get(entity).x);
  }
}
