package dev.hfsm.examples.platformer;

import com.artemis.ComponentMapper;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;

/** Moves sideways at the speed of its argument while its state is active. */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
public final class Walk implements Behavior {
  private ComponentMapper<Body> bodies;

  @Override
  public void update(Agent agent) {
    Body body = bodies.get(agent.entity());
    body.speedX = agent.floatArgument(0);
    if (body.speedX != 0) {
      body.facing = Math.signum(body.speedX);
    }
  }

  @Override
  public void pause(Agent agent) {
    exit(agent);
  }

  @Override
  public void exit(Agent agent) {
    bodies.get(agent.entity()).speedX = 0;
  }
}
