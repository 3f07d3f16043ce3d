package dev.hfsm.examples.platformer;

import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;

/** Sets the level up, and lets its actors move only while the state is active. */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
public final class PlayLevel implements Behavior {
  private Level level;

  @Override
  public void enter(Agent agent) {
    level.reset();
  }

  @Override
  public void pause(Agent agent) {
    level.actors.forEach(agent.hfsm()::deactivate);
  }

  @Override
  public void resume(Agent agent) {
    level.actors.forEach(agent.hfsm()::activate);
  }

  @Override
  public void exit(Agent agent) {
    pause(agent);
  }
}
