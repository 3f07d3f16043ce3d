package dev.hfsm.examples.tutorial;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.systems.IteratingSystem;
import dev.hfsm.runtime.Agent;

/** Moves the guards. */
@SuppressWarnings("NullAway.Init") // Artemis injects the mapper.
@All({Chasing.class, Position.class})
final class Road extends IteratingSystem {
  private ComponentMapper<Position> positions;

  @Override
  protected void process(int entity) {
    positions.get(entity).x -= 3 * world.delta;
  }

  void backOff(Agent agent) {
    positions.get(agent.entity()).x += agent.floatArgument(0);
  }
}
