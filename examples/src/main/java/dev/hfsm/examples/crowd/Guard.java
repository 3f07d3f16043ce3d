package dev.hfsm.examples.crowd;

import com.artemis.Component;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.Random;

/** A guard's body, in metres and seconds. What it thinks is in its machine. */
public final class Guard extends Component {
  float x;
  float y;
  float headingX = 1;
  float headingY;
  float speed;

  /** The centre, radius and direction of the circle that it walks. */
  float roundX, roundY, radius, turn;

  /** A factor around 1 on its speed, so that no two guards move alike. */
  float vigour;

  void post(Round round, Random random) {
    roundX = round.x();
    roundY = round.y();
    radius = round.radius() + random.nextFloat(-0.75f, 0.75f);
    turn = round.turn();
    vigour = random.nextFloat(0.75f, 1.25f);
    placeOnRound(random.nextFloat(MathUtils.PI2));
  }

  void placeOnRound(float angle) {
    x = roundX + radius * MathUtils.cos(angle);
    y = roundY + radius * MathUtils.sin(angle);
    headingX = -turn * MathUtils.sin(angle);
    headingY = turn * MathUtils.cos(angle);
  }

  /** Heads outwards from a point and around it, in the given proportion. */
  void head(float centreX, float centreY, float outwards, float around) {
    float dx = x - centreX;
    float dy = y - centreY;
    float wantX = dx * outwards - dy * around;
    float wantY = dy * outwards + dx * around;
    float length = Vector2.len(wantX, wantY);
    if (length > 0) {
      headingX = wantX / length;
      headingY = wantY / length;
    }
  }

  float distanceTo(float otherX, float otherY) {
    return Vector2.dst(x, y, otherX, otherY);
  }
}
