package dev.hfsm.oracle;

import com.artemis.annotations.Wire;
import dev.hfsm.chart.Event;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;

/** A behavior that writes down what each of its hooks is told. */
final class Witness implements Behavior {
  @Wire private EngineGame game;

  @Override
  public void init(Agent agent) {
    game.note(agent, "a behavior", "init");
  }

  @Override
  public void enter(Agent agent) {
    game.note(agent, "a behavior", "enter");
  }

  @Override
  public void exit(Agent agent) {
    game.note(agent, "a behavior", "exit");
  }

  @Override
  public void pause(Agent agent) {
    game.note(agent, "a behavior", "pause");
  }

  @Override
  public void resume(Agent agent) {
    game.note(agent, "a behavior", "resume");
  }

  @Override
  public void update(Agent agent) {
    game.note(agent, "a behavior", "update " + agent.delta());
  }

  @Override
  public void physicsUpdate(Agent agent) {
    game.note(agent, "a behavior", "physicsUpdate " + agent.delta());
  }

  @Override
  public void lateUpdate(Agent agent) {
    game.note(agent, "a behavior", "lateUpdate " + agent.delta());
  }

  @Override
  public void handle(Agent agent, Event event) {
    game.note(agent, "a behavior", "handle " + event.name());
  }
}
