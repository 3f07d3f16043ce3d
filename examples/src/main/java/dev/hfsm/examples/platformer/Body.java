package dev.hfsm.examples.platformer;

import com.artemis.Component;

/** Where an actor's feet are, in pixels, and what it is playing. */
public final class Body extends Component {
  float x;
  float y;
  float speedX;
  float speedY;
  float facing = 1;
  boolean grounded = true;
  String animation = "";
  float animationTime;

  void launch(float speed) {
    speedY = -speed;
    grounded = false;
  }

  boolean isNear(float otherX, float otherY, float reach) {
    return Math.abs(x - otherX) < reach && Math.abs(y - otherY) < 34;
  }
}
