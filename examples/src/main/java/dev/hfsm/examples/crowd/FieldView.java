package dev.hfsm.examples.crowd;

import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import com.badlogic.gdx.math.MathUtils;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.State;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Shapes;
import dev.hfsm.examples.stage.Theme;
import dev.hfsm.runtime.Hfsm;

/** Draws the field, state by state. */
final class FieldView {
  static final int WIDTH = 976;

  /** Pixels to the metre. */
  static final float SCALE = 8;

  private static final float CLICK_METRES = 3;
  private static final int LIGHT = 0xff8a5cff;

  private final Hfsm hfsm;
  private final ComponentMapper<Guard> guards;
  private final Intruder intruder;
  private final Census census;
  private final EntitySubscription everyone;
  private final float size;

  FieldView(World world, Census census, int count) {
    hfsm = world.getSystem(Hfsm.class);
    guards = world.getMapper(Guard.class);
    intruder = world.getSystem(Intruder.class);
    everyone = world.getSystem(MoveSystem.class).getSubscription();
    this.census = census;
    size = MathUtils.clamp(620 / (float) Math.sqrt(count), 2.2f, 12);
  }

  void draw(Canvas canvas, int selected) {
    float x = intruder.x * SCALE;
    float y = intruder.y * SCALE;
    canvas.rect(0, 0, WIDTH, Game.HEIGHT, Theme.NIGHT);
    for (Round round : Round.ALL) {
      canvas.ring(round.x() * SCALE, round.y() * SCALE, round.radius() * SCALE, 1, 0x18233dff);
    }
    canvas.glow(x, y, 190, Theme.alpha(LIGHT, 0.3f));
    for (State state : census.leaves()) {
      int colour = Census.colour(state);
      if (state.name().equals("strike")) {
        hfsm.forEach(state, entity -> drawShot(canvas, guards.get(entity)));
      }
      hfsm.forEach(state, entity -> drawGuard(canvas, guards.get(entity), size, colour));
    }
    float fade = 1 - intruder.shoutTo / Intruder.EARSHOT;
    canvas.ring(
        intruder.shoutX * SCALE,
        intruder.shoutY * SCALE,
        intruder.shoutTo * SCALE,
        2,
        Theme.alpha(0xfff08aff, fade));
    canvas.glow(x, y, 36, 0xffe0c0ff);
    canvas.disc(x, y, 7, Theme.WHITE);
    if (selected != EntityVar.NONE) {
      Guard guard = guards.get(selected);
      canvas.disc(guard.x * SCALE, guard.y * SCALE, 12, Theme.alpha(Theme.NIGHT, 0.85f));
      canvas.ring(guard.x * SCALE, guard.y * SCALE, 12, 2, Theme.WHITE);
      State state = hfsm.state(selected);
      drawGuard(canvas, guard, 14, state == null ? Theme.MUTED : Census.colour(state));
    }
  }

  /** Returns the guard nearest to a place on the canvas, if one is close. */
  int guardNear(float x, float y) {
    int nearest = EntityVar.NONE;
    float least = CLICK_METRES;
    IntBag entities = everyone.getEntities();
    for (int i = 0; i < entities.size(); i++) {
      float distance = guards.get(entities.get(i)).distanceTo(x / SCALE, y / SCALE);
      if (distance < least) {
        least = distance;
        nearest = entities.get(i);
      }
    }
    return nearest;
  }

  private void drawShot(Canvas canvas, Guard guard) {
    int colour = Theme.alpha(0xffe0c0ff, size / 20);
    canvas.line(
        guard.x * SCALE, guard.y * SCALE, intruder.x * SCALE, intruder.y * SCALE, 1, colour);
  }

  private static void drawGuard(Canvas canvas, Guard guard, float size, int colour) {
    canvas.image(
        Shapes.ARROW,
        guard.x * SCALE,
        guard.y * SCALE,
        size,
        size,
        guard.headingX,
        guard.headingY,
        colour);
  }
}
