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
    game.note(agent, "init");
  }

  @Override
  public void enter(Agent agent) {
    game.note(agent, "enter");
  }

  @Override
  public void exit(Agent agent) {
    game.note(agent, "exit");
  }

  @Override
  public void pause(Agent agent) {
    game.note(agent, "pause");
  }

  @Override
  public void resume(Agent agent) {
    game.note(agent, "resume");
  }

  @Override
  public void update(Agent agent) {
    game.note(agent, "update " + agent.delta());
  }

  @Override
  public void physicsUpdate(Agent agent) {
    game.note(agent, "physicsUpdate " + agent.delta());
  }

  @Override
  public void lateUpdate(Agent agent) {
    game.note(agent, "lateUpdate " + agent.delta());
  }

  @Override
  public void handle(Agent agent, Event event) {
    game.note(agent, "handle " + event.name());
  }
}
