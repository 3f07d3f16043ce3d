package dev.hfsm.bench.crowd;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import dev.hfsm.bench.crowd.GdxAiStates.Activity;
import dev.hfsm.bench.crowd.GdxAiStates.Blow;
import dev.hfsm.bench.crowd.GdxAiStates.Life;
import dev.hfsm.bench.crowd.GdxAiStates.Mood;

/** What an Artemis game uses today: gdx-ai's machines, nested by hand, one for each depth. */
final class GdxAiGuards extends PeerGuards<GdxAiGuards.Guard> {
  /** The component. */
  @SuppressWarnings("NullAway.Init") // Artemis makes it, and start fills it in.
  public static final class Guard extends GuardFields {
    final DefaultStateMachine<Guard, Life> life = new DefaultStateMachine<>(this);
    final DefaultStateMachine<Guard, Mood> mood = new DefaultStateMachine<>(this);
    final DefaultStateMachine<Guard, Activity> activity = new DefaultStateMachine<>(this);
    final DefaultStateMachine<Guard, Blow> blow = new DefaultStateMachine<>(this);
    private GdxAiGuards system;
    private int entity;

    double in(float seconds) {
      return system.clock.in(seconds);
    }

    boolean reached(double deadline) {
      return system.clock.reached(deadline);
    }

    void move(float speed) {
      system.move(entity, speed);
    }
  }

  GdxAiGuards(int agents) {
    super(Guard.class, agents);
  }

  @Override
  void start(int entity, Guard guard) {
    guard.system = this;
    guard.entity = entity;
    guard.life.changeState(Life.ALIVE);
  }

  @Override
  protected void process(int entity) {
    Guard guard = get(entity);
    guard.life.update();
    guard.noise = false;
  }

  @Override
  String state(Guard guard) {
    if (guard.life.isInState(Life.DEAD)) {
      return Life.DEAD.name();
    }
    if (guard.mood.isInState(Mood.FLEE)) {
      return Mood.FLEE.name();
    }
    return guard.activity.isInState(Activity.ATTACK)
        ? guard.blow.getCurrentState().name()
        : guard.activity.getCurrentState().name();
  }
}
