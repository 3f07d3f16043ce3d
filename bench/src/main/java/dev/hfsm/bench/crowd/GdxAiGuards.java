package dev.hfsm.bench.crowd;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import dev.hfsm.bench.crowd.GdxAiStates.Activity;
import dev.hfsm.bench.crowd.GdxAiStates.Mood;

/**
 * What an Artemis game uses today: gdx-ai's machines, nested by hand. The chart is folded into two,
 * and each level calls its current state from a call site of its own. One machine for each depth,
 * run by {@code update()}, measured slower.
 */
final class GdxAiGuards extends PeerGuards<GdxAiGuards.Guard> {
  /** The component. */
  @SuppressWarnings("NullAway.Init") // Artemis makes it, and start fills it in.
  public static final class Guard extends GuardFields {
    final DefaultStateMachine<Guard, Mood> mood = new DefaultStateMachine<>(this);
    final DefaultStateMachine<Guard, Activity> activity = new DefaultStateMachine<>(this);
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
    guard.mood.changeState(Mood.CALM);
  }

  @Override
  protected void process(int entity) {
    Guard guard = get(entity);
    if (guard.health <= 0 && !guard.mood.isInState(Mood.DEAD)) {
      guard.mood.changeState(Mood.DEAD);
    } else {
      guard.mood.getCurrentState().update(guard);
    }
    guard.noise = false;
  }

  @Override
  String state(Guard guard) {
    Mood mood = guard.mood.getCurrentState();
    return mood == Mood.DEAD || mood == Mood.FLEE
        ? mood.name()
        : guard.activity.getCurrentState().name();
  }
}
