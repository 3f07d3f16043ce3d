package dev.hfsm.examples.platformer;

import com.badlogic.gdx.math.MathUtils;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Shapes;
import dev.hfsm.examples.stage.Theme;

/** A slime's frames. It faces right, and rests on (0, 0). */
final class SlimeArt {
  private static final int JELLY = 0xc07cffff;

  private SlimeArt() {}

  static void crawl(Canvas canvas, float progress) {
    blob(canvas, 3 * MathUtils.sin(progress * MathUtils.PI2), JELLY);
  }

  static void flinch(Canvas canvas, float progress) {
    blob(canvas, -9 * (1 - progress), progress < 0.25f ? Theme.WHITE : 0xff8ad0ff);
  }

  static void burst(Canvas canvas, float progress) {
    float spread = 8 + 52 * progress;
    for (int angle = 0; angle < 360; angle += 36) {
      canvas.disc(
          spread * MathUtils.cosDeg(angle),
          -20 + spread * MathUtils.sinDeg(angle),
          9 * (1 - progress),
          JELLY);
    }
  }

  private static void blob(Canvas canvas, float squash, int colour) {
    float height = 34 - squash;
    canvas.image(Shapes.DISC, 0, -height / 2, 44 + squash, height, colour);
    canvas.image(Shapes.DISC, 0, -7, 50 + squash, 15, colour);
    canvas.image(Shapes.DISC, -9, 8 - height, 10, 6, Theme.alpha(Theme.WHITE, 0.45f));
    for (int eye = 3; eye <= 13; eye += 10) {
      canvas.disc(eye, -height * 0.55f, 4.5f, Theme.WHITE);
      canvas.disc(eye + 1.5f, -height * 0.55f, 2.2f, Theme.NIGHT);
    }
  }
}
