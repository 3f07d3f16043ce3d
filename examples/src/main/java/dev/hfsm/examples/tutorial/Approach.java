package dev.hfsm.examples.tutorial;

import com.artemis.ComponentMapper;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;

/** Walks towards the intruder, at the speed of its argument. */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
public final class Approach implements Behavior {
  private ComponentMapper<Position> positions;

  @Override
  public void update(Agent agent) {
    Position position = positions.get(agent.entity());
    position.x = Math.max(0, position.x - agent.floatArgument(0) * agent.delta());
  }
}
