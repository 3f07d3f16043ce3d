package dev.hfsm.examples.platformer;

import com.artemis.ComponentMapper;
import com.badlogic.gdx.math.MathUtils;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;

/**
 * Gravity, ledges and the animation's clock. As a hook, it stands still with a deactivated actor.
 */
@SuppressWarnings("NullAway.Init") // Artemis injects the fields.
public final class Physics implements Behavior {
  private static final float GRAVITY = 2200;
  private static final float HALF_WIDTH = 12;

  private ComponentMapper<Body> bodies;

  @Override
  public void lateUpdate(Agent agent) {
    Body body = bodies.get(agent.entity());
    float delta = agent.delta();
    float before = body.y;
    body.animationTime += delta;
    body.speedY += GRAVITY * delta;
    body.x = MathUtils.clamp(body.x + body.speedX * delta, HALF_WIDTH, Game.WIDTH - HALF_WIDTH);
    body.y += body.speedY * delta;
    body.grounded = false;
    for (Level.Ledge ledge : Level.LEDGES) {
      boolean over = body.x > ledge.left() - HALF_WIDTH && body.x < ledge.right() + HALF_WIDTH;
      if (over && before <= ledge.top() && body.y >= ledge.top()) {
        body.y = ledge.top();
        body.speedY = 0;
        body.grounded = true;
      }
    }
  }
}
