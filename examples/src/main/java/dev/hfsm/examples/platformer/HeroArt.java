package dev.hfsm.examples.platformer;

import com.badlogic.gdx.math.MathUtils;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Theme;

/**
 * The hero's frames. He faces right with his feet at (0, 0); angles are degrees below the right.
 */
final class HeroArt {
  private static final int TUNIC = 0x4aa8ffff;
  private static final int BOOTS = 0xc9d4eeff;
  private static final int SKIN = 0xffdcb8ff;
  private static final int SCARF = 0xff5a6eff;
  private static final int SPARK = 0xffe98aff;

  private HeroArt() {}

  static void idle(Canvas canvas, float progress) {
    figure(canvas, 0, 1 + wave(progress), 12, 20, 120 + 6 * wave(progress));
  }

  static void run(Canvas canvas, float progress) {
    figure(
        canvas,
        5,
        3 * Math.abs(wave(progress)),
        48 * wave(progress),
        -25,
        175 + 12 * wave(2 * progress));
  }

  static void rise(Canvas canvas, float progress) {
    figure(canvas, 2, 0, 55 - 25 * progress, -60, 115);
  }

  static void fall(Canvas canvas, float progress) {
    figure(canvas, -1, 0, 30 - 12 * progress, -35, 160 + 70 * progress);
  }

  static void swing(Canvas canvas, float progress, float from, float to) {
    float done = Math.min(1, progress * 2);
    float angle = MathUtils.lerp(from, to, done);
    for (int i = 0; i < 60; i++) {
      float trail = MathUtils.lerp(from, angle, i / 60f);
      canvas.glow(
          5 + 54 * MathUtils.cosDeg(trail),
          -32 + 54 * MathUtils.sinDeg(trail),
          2 + i / 5f,
          Theme.alpha(SPARK, (1 - progress) * i / 60f));
    }
    figure(canvas, 6 * done, 3, 36, angle, 185);
  }

  static void stunned(Canvas canvas, float progress) {
    figure(canvas, -8, 3, 30, 25, 60);
    for (int i = 0; i < 3; i++) {
      float angle = 120 * (i + progress);
      canvas.disc(-10 + 16 * MathUtils.cosDeg(angle), -68 + 5 * MathUtils.sinDeg(angle), 3, SPARK);
    }
  }

  private static void figure(
      Canvas canvas, float lean, float crouch, float stride, float sword, float scarf) {
    float hip = -21 + crouch;
    float neck = hip - 19;
    limb(canvas, lean - 3, neck, scarf, 24, 5, SCARF);
    limb(canvas, 0, hip, 90 + stride, 18, 7, 0x8c9abdff);
    limb(canvas, 0, hip, 90 - stride, 18, 7, BOOTS);
    limb(canvas, 0, hip - 2, -90 + 3 * lean, 12, 17, TUNIC);
    limb(canvas, lean - 6, neck, 0, 12, 6, SCARF);
    canvas.disc(lean * 1.2f, neck - 11, 11, 0x5a3a34ff);
    canvas.disc(lean * 1.2f + 2.5f, neck - 9, 8.5f, SKIN);
    canvas.disc(lean * 1.2f + 6.5f, neck - 10, 1.8f, Theme.NIGHT);
    float handX = lean + 13 * MathUtils.cosDeg(sword);
    float handY = neck + 7 + 13 * MathUtils.sinDeg(sword);
    limb(canvas, handX, handY, sword, 38, 4, Theme.WHITE);
    limb(canvas, lean, neck + 7, sword, 13, 6, SKIN);
    canvas.disc(handX, handY, 4, SPARK);
  }

  private static void limb(
      Canvas canvas, float x, float y, float angle, float length, float thickness, int colour) {
    float endX = x + length * MathUtils.cosDeg(angle);
    float endY = y + length * MathUtils.sinDeg(angle);
    canvas.line(x, y, endX, endY, thickness, colour);
    canvas.disc(x, y, thickness / 2, colour);
    canvas.disc(endX, endY, thickness / 2, colour);
  }

  private static float wave(float progress) {
    return MathUtils.sin(progress * MathUtils.PI2);
  }
}
