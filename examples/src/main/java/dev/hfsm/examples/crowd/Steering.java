package dev.hfsm.examples.crowd;

import com.artemis.ComponentMapper;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;
import dev.hfsm.runtime.ThreadSafe;

/**
 * The behaviours that move a guard; the argument is the speed. They only set a heading, which
 * {@link MoveSystem} follows in every frame, so a guard that seldom thinks still moves smoothly.
 * They write only to their own guard, so several threads may run them.
 */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
public abstract class Steering implements Behavior, ThreadSafe {
  ComponentMapper<Guard> guards;
  Intruder intruder;

  abstract void steer(Guard guard, float speed);

  @Override
  public void update(Agent agent) {
    Guard guard = guards.get(agent.entity());
    float speed = agent.floatArgument(0);
    guard.speed = Math.abs(speed) * guard.vigour;
    steer(guard, speed);
  }

  @Override
  public void exit(Agent agent) {
    guards.get(agent.entity()).speed = 0;
  }

  /** Walks the guard's round, and hurries back to it. */
  public static final class Patrol extends Steering {
    @Override
    void steer(Guard guard, float speed) {
      float astray = guard.radius - guard.distanceTo(guard.roundX, guard.roundY);
      guard.head(guard.roundX, guard.roundY, astray, guard.turn * Math.signum(speed));
      guard.speed *= Math.min(1 + Math.abs(astray) / 2, 2.5f);
    }
  }

  /** Goes towards the intruder, or away at a negative speed. */
  public static final class Approach extends Steering {
    @Override
    void steer(Guard guard, float speed) {
      guard.head(intruder.x, intruder.y, -speed, 0.35f * Math.abs(speed));
    }
  }

  /** Circles the intruder. */
  public static final class Circle extends Steering {
    @Override
    void steer(Guard guard, float speed) {
      float astray = 5 * guard.vigour - guard.distanceTo(intruder.x, intruder.y);
      guard.head(intruder.x, intruder.y, astray, Math.signum(speed));
    }
  }
}
