package dev.hfsm.examples.crowd;

import com.artemis.BaseSystem;

/** The intruder, who follows the mouse or else roams, and now and then shouts. */
final class Intruder extends BaseSystem {
  static final float EARSHOT = 36;
  private static final float SPEED_OF_SOUND = 20;
  private static final float SECONDS_BETWEEN_SHOUTS = 4.3f;

  float x = 61;
  float y = 45;

  /** The last shout is a ring that has spread from one radius to the other in this frame. */
  float shoutX, shoutY, shoutFrom = EARSHOT, shoutTo = EARSHOT;

  private double time;
  private float sinceShout;
  private float goalX;
  private float goalY;
  private boolean roaming = true;

  void follow(float mouseX, float mouseY) {
    roaming = false;
    goalX = mouseX;
    goalY = mouseY;
  }

  void roam() {
    roaming = true;
  }

  void shout() {
    shoutX = x;
    shoutY = y;
    shoutTo = 0;
    sinceShout = 0;
  }

  boolean isHeardBy(Guard guard) {
    if (shoutFrom >= EARSHOT) {
      return false;
    }
    float distance = guard.distanceTo(shoutX, shoutY);
    return distance >= shoutFrom && distance < shoutTo;
  }

  @Override
  protected void processSystem() {
    float delta = world.getDelta();
    time += delta;
    if (roaming) {
      goalX = 61 + 42 * (float) Math.sin(time * 0.29);
      goalY = 45 + 26 * (float) Math.sin(time * 0.37);
    }
    float ease = 1 - (float) Math.exp(-delta * (roaming ? 2 : 8));
    x += (goalX - x) * ease;
    y += (goalY - y) * ease;

    sinceShout += delta;
    if (sinceShout >= SECONDS_BETWEEN_SHOUTS) {
      shout();
    }
    shoutFrom = shoutTo;
    shoutTo = Math.min(shoutTo + SPEED_OF_SOUND * delta, EARSHOT);
  }
}
