package game;

import com.artemis.ComponentMapper;
import dev.hfsm.runtime.Agent;

public class Legs {
  private ComponentMapper<Body> bodies;

  void walk(Agent agent, Pace pace) {
    bodies.get(agent.entity()).steps += pace == Pace.RUN ? 1 : 0;
  }
}
