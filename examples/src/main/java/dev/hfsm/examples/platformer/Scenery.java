package dev.hfsm.examples.platformer;

import com.badlogic.gdx.math.MathUtils;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Image;
import dev.hfsm.examples.stage.Picture;
import dev.hfsm.examples.stage.Theme;
import java.util.Random;

/** Draws what never moves. */
final class Scenery {
  private Scenery() {}

  static Image paint() {
    Picture picture = new Picture(Game.WIDTH, Game.HEIGHT);
    picture.rect(0, 0, Game.WIDTH, Game.HEIGHT, 0x111a38ff);
    for (int y = 0; y < Game.HEIGHT; y += 4) {
      picture.rect(
          0,
          y,
          Game.WIDTH,
          4,
          Theme.alpha(0x7a4a86ff, (float) Math.pow((double) y / Game.HEIGHT, 2)));
    }
    Random random = new Random(3);
    for (int i = 0; i < 140; i++) {
      picture.glow(
          random.nextInt(Game.WIDTH), random.nextInt(440), random.nextFloat(2, 3.5f), Theme.WHITE);
    }
    picture.glow(1090, 170, 190, 0xffe9c455);
    picture.disc(1090, 170, 40, 0xfff3dcff);
    hills(picture, 500, 1.3f, 0x2b2a58ff);
    hills(picture, 610, 2.1f, 0x1b1d42ff);
    Level.LEDGES.forEach(ledge -> ledge(picture, ledge, random));
    picture.glow(Level.FLAG_X + 16, Level.FLAG_Y - 62, 70, 0xffd35a66);
    for (int x = 0; x < 44; x++) {
      float half = 15 * (1 - x / 44f);
      picture.rect(
          Level.FLAG_X + x,
          Level.FLAG_Y - 70 - half + 2 * MathUtils.sin(x / 7f),
          1,
          2 * half,
          0xffd35aff);
    }
    picture.rect(Level.FLAG_X - 2, Level.FLAG_Y - 88, 4, 88, Theme.TEXT);
    return picture.toImage();
  }

  private static void hills(Canvas canvas, float top, float pitch, int colour) {
    for (int x = 0; x < Game.WIDTH; x++) {
      float y =
          top + (float) (50 * Math.sin(x * pitch / 260 + top) + 20 * Math.sin(x * pitch / 97));
      canvas.rect(x, y, 1, Game.HEIGHT - y, colour);
    }
  }

  private static void ledge(Canvas canvas, Level.Ledge ledge, Random random) {
    int width = ledge.right() - ledge.left();
    for (int x = ledge.left(); x < ledge.right(); x += 10) {
      float middle = MathUtils.sin(MathUtils.PI * (x + 5 - ledge.left()) / width);
      canvas.rect(x, ledge.top(), 10, 18 + (int) (middle * random.nextInt(14, 34)), 0x3d4470ff);
    }
    canvas.rect(ledge.left(), ledge.top(), width, 10, 0x2f9d82ff);
    canvas.rect(ledge.left(), ledge.top(), width, 4, 0x62e0b0ff);
  }
}
