package dev.hfsm.examples.crowd;

import com.artemis.ComponentMapper;
import com.badlogic.gdx.math.MathUtils;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;

/** Lies still, and comes back somewhere on the guard's round. */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
public final class Corpse implements Behavior {
  private ComponentMapper<Guard> guards;

  @Override
  public void exit(Agent agent) {
    guards.get(agent.entity()).placeOnRound(agent.random(0, MathUtils.PI2));
  }
}
