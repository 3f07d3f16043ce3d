package dev.hfsm.examples.platformer;

import com.artemis.World;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.examples.stage.Canvas;
import dev.hfsm.examples.stage.Game;
import dev.hfsm.examples.stage.Image;
import dev.hfsm.examples.stage.Shapes;
import dev.hfsm.examples.stage.Theme;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.Status;
import org.jspecify.annotations.Nullable;

/** Draws the level, each actor with its state, and the screen that the game's machine is in. */
final class LevelView {
  private static final int CENTRE = Game.WIDTH / 2;

  private final Hfsm hfsm;
  private final Level level;
  private @Nullable Image scenery;

  LevelView(World world) {
    hfsm = world.getSystem(Hfsm.class);
    level = world.getSystem(Level.class);
  }

  void draw(Canvas canvas) {
    if (scenery == null) {
      scenery = Scenery.paint();
    }
    canvas.image(scenery, CENTRE, Game.HEIGHT / 2f, Game.WIDTH, Game.HEIGHT, Theme.WHITE);
    for (int actor : level.actors) {
      if (hfsm.status(actor) == Status.RUNNING) {
        Body body = level.bodies.get(actor);
        Sprites.draw(canvas, body);
        canvas.textCentred(
            hfsm.path(actor), body.x, body.y - (actor == level.hero ? 116 : 62), Theme.TEXT);
      }
    }
    drawBars(canvas);
    switch (hfsm.path(level.game)) {
      case "/menu" -> drawNotice(canvas, "REACH THE FLAG", "Enter starts");
      case "/paused" -> drawNotice(canvas, "PAUSED", "P goes on, Q quits");
      case "/victory" -> drawNotice(canvas, "YOU MADE IT", "Enter plays again");
      case "/defeat" -> drawNotice(canvas, "DEFEATED", "Enter tries again");
      default -> {}
    }
  }

  private void drawBars(Canvas canvas) {
    canvas.textRight("game: " + hfsm.path(level.game), Game.WIDTH - 24, 20, Theme.MUTED);
    canvas.rect(0, Game.HEIGHT - 36, Game.WIDTH, 36, Theme.PANEL);
    canvas.textCentred(
        "Arrows: run        Space: jump        X: attack, up to three times in a row        P: pause",
        CENTRE,
        Game.HEIGHT - 27,
        Theme.MUTED);
    if (level.hero != EntityVar.NONE) {
      int hearts = hfsm.get(level.hero, hfsm.machineOf(level.hero).intVar("hearts"));
      for (int i = 0; i < 3; i++) {
        drawHeart(canvas, 36 + 34 * i, 32, i < hearts ? 0xff5a6eff : 0x3d4470ff);
      }
    }
  }

  private static void drawHeart(Canvas canvas, float x, float y, int colour) {
    canvas.disc(x - 5.5f, y - 5.5f, 8, colour);
    canvas.disc(x + 5.5f, y - 5.5f, 8, colour);
    canvas.image(Shapes.SQUARE, x, y, 15.5f, 15.5f, 0.707f, 0.707f, colour);
  }

  private static void drawNotice(Canvas canvas, String title, String keys) {
    canvas.rect(CENTRE - 150, 70, 300, 92, Theme.alpha(Theme.NIGHT, 0.9f));
    canvas.rect(CENTRE - 150, 70, 300, 3, 0xffd35aff);
    canvas.textCentred(title, CENTRE, 94, 0xffd35aff);
    canvas.textCentred(keys, CENTRE, 122, Theme.TEXT);
  }
}
