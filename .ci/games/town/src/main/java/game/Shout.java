package game;

import com.artemis.ComponentMapper;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;

/** The library makes this by reflection, and Artemis injects its mapper. */
public class Shout implements Behavior {
  private ComponentMapper<Body> bodies;

  @Override
  public void enter(Agent agent) {
    bodies.get(agent.entity()).shouts++;
  }
}
